CREATE TABLE "gifts" (
	"bonus_id" integer PRIMARY KEY NOT NULL,
	"parent_bonus_id" integer,
	"giver_id" integer,
	"is_anonymous" boolean NOT NULL,
	"offered_on" date NOT NULL,
	CONSTRAINT "gifts_parent_bonus_id_unique" UNIQUE("parent_bonus_id")
);
--> statement-breakpoint
ALTER TABLE "work_bonuses" ALTER COLUMN "work_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD COLUMN "is_given" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_bonus_id_work_bonuses_id_fk" FOREIGN KEY ("bonus_id") REFERENCES "public"."work_bonuses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_parent_bonus_id_work_bonuses_id_fk" FOREIGN KEY ("parent_bonus_id") REFERENCES "public"."work_bonuses"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_giver_id_users_id_fk" FOREIGN KEY ("giver_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "gifts_giver_id_index" ON "gifts" USING btree ("giver_id");--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD CONSTRAINT "work_bonuses_given_is_unpaid" CHECK (not is_given or applied is false);