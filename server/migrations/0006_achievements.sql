CREATE TABLE "badge_artwork" (
	"category" text NOT NULL,
	"finish" text NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "badge_artwork_category_finish_pk" PRIMARY KEY("category","finish")
);
--> statement-breakpoint
CREATE TABLE "badge_awards" (
	"user_id" integer NOT NULL,
	"badge_id" integer NOT NULL,
	"earned_on" date NOT NULL,
	CONSTRAINT "badge_awards_user_id_badge_id_pk" PRIMARY KEY("user_id","badge_id")
);
--> statement-breakpoint
CREATE TABLE "badges" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "badges_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"category" text NOT NULL,
	"metal" text NOT NULL,
	"goal" integer NOT NULL,
	"goal2" integer,
	"hide_until_earned" boolean DEFAULT false NOT NULL,
	"recheck_at" timestamp with time zone,
	CONSTRAINT "badges_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id"),
	CONSTRAINT "badges_name_per_promotion" UNIQUE("promotion_id","name"),
	CONSTRAINT "badges_goals_positive" CHECK (goal > 0 and goal2 > 0)
);
--> statement-breakpoint
CREATE TABLE "deed_counts" (
	"user_id" integer NOT NULL,
	"category" text NOT NULL,
	"count" integer NOT NULL,
	CONSTRAINT "deed_counts_user_id_category_pk" PRIMARY KEY("user_id","category")
);
--> statement-breakpoint
CREATE TABLE "deeds" (
	"user_id" integer NOT NULL,
	"category" text NOT NULL,
	"subject" text NOT NULL,
	CONSTRAINT "deeds_user_id_category_subject_pk" PRIMARY KEY("user_id","category","subject")
);
--> statement-breakpoint
CREATE TABLE "score_counts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "score_counts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"place" integer NOT NULL,
	"is_ranked" boolean NOT NULL,
	"points" integer NOT NULL,
	"people" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "standings" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"promotion_id" integer NOT NULL,
	"location_id" integer,
	"is_ranked" boolean NOT NULL,
	"points" integer NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "levels" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "levels_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "levels_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
ALTER TABLE "badge_artwork" ADD CONSTRAINT "badge_artwork_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_awards" ADD CONSTRAINT "badge_awards_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_awards" ADD CONSTRAINT "badge_awards_badge_id_badges_id_fk" FOREIGN KEY ("badge_id") REFERENCES "public"."badges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_origin_id_badges_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."badges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deed_counts" ADD CONSTRAINT "deed_counts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deeds" ADD CONSTRAINT "deeds_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "score_counts" ADD CONSTRAINT "score_counts_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "levels" ADD CONSTRAINT "levels_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "levels" ADD CONSTRAINT "levels_origin_id_levels_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."levels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "score_counts_promotion_id_place_points_index" ON "score_counts" USING btree ("promotion_id","place","points");--> statement-breakpoint
CREATE INDEX "standings_board" ON "standings" USING btree ("promotion_id","points" DESC NULLS FIRST,"name","user_id") WHERE is_ranked;--> statement-breakpoint
CREATE INDEX "standings_location_id_index" ON "standings" USING btree ("location_id");