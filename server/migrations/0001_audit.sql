CREATE TABLE "audit_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "audit_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"actor_id" integer,
	"actor_role" text NOT NULL,
	"acting_as_id" integer,
	"promotion_id" integer,
	"call" text NOT NULL,
	"action" text NOT NULL,
	"about" text,
	"about_user_id" integer,
	"fields" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "eligibilities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "eligibilities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"identifier" text NOT NULL,
	"first_name" text DEFAULT '' NOT NULL,
	"last_name" text DEFAULT '' NOT NULL,
	"email" text,
	"location_id" integer,
	"user_id" integer,
	CONSTRAINT "eligibilities_user_id_unique" UNIQUE("user_id"),
	CONSTRAINT "eligibilities_promotion_id_identifier_unique" UNIQUE("promotion_id","identifier")
);
--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "purge_on" date;--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "default_competition_collection_id" integer;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_acting_as_id_users_id_fk" FOREIGN KEY ("acting_as_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_about_user_id_users_id_fk" FOREIGN KEY ("about_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_location_id_locations_id_fk" FOREIGN KEY ("location_id") REFERENCES "public"."locations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_entries_promotion_id_id_index" ON "audit_entries" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "audit_entries_actor_id_index" ON "audit_entries" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "audit_entries_acting_as_id_index" ON "audit_entries" USING btree ("acting_as_id");--> statement-breakpoint
CREATE INDEX "audit_entries_about_user_id_index" ON "audit_entries" USING btree ("about_user_id");--> statement-breakpoint
CREATE INDEX "eligibilities_location_id_index" ON "eligibilities" USING btree ("location_id");--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_default_competition_collection_id_style_collections_id_fk" FOREIGN KEY ("default_competition_collection_id") REFERENCES "public"."style_collections"("id") ON DELETE no action ON UPDATE no action;