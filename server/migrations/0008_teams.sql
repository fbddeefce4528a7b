CREATE TABLE "behavior_ticks" (
	"user_id" integer NOT NULL,
	"recorded_on" date NOT NULL,
	"behavior_id" integer NOT NULL,
	CONSTRAINT "behavior_ticks_user_id_recorded_on_behavior_id_pk" PRIMARY KEY("user_id","recorded_on","behavior_id")
);
--> statement-breakpoint
CREATE TABLE "behaviors" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "behaviors_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"competition_id" integer,
	"default_id" integer,
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"start" date,
	"end" date,
	CONSTRAINT "behaviors_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id"),
	CONSTRAINT "behaviors_dated_in_a_competition" CHECK (competition_id is null or coalesce("start" <= "end", false))
);
--> statement-breakpoint
CREATE TABLE "point_thresholds" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "point_thresholds_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"pointable_type" text DEFAULT 'Behavior' NOT NULL,
	"pointable_id" integer,
	"min" integer,
	"value" integer NOT NULL,
	"value_label" text DEFAULT '' NOT NULL,
	CONSTRAINT "point_thresholds_pay" CHECK (value > 0)
);
--> statement-breakpoint
CREATE TABLE "competitions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "competitions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"enrollment_starts_on" date NOT NULL,
	"enrollment_ends_on" date NOT NULL,
	"competition_starts_on" date NOT NULL,
	"competition_ends_on" date NOT NULL,
	"team_size_min" integer NOT NULL,
	"team_size_max" integer NOT NULL,
	"freeze_team_scores" integer NOT NULL,
	"behavior_label" text NOT NULL,
	"behavior_feature_label" text NOT NULL,
	"works_value" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "competitions_enrollment_in_order" CHECK (enrollment_starts_on <= enrollment_ends_on),
	CONSTRAINT "competitions_play_in_order" CHECK (competition_starts_on <= competition_ends_on),
	CONSTRAINT "competitions_team_sizes" CHECK (team_size_min between 1 and team_size_max),
	CONSTRAINT "competitions_work_costs_points" CHECK (works_value > 0)
);
--> statement-breakpoint
CREATE TABLE "team_works" (
	"team_id" integer NOT NULL,
	"week" integer NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"completed_at" timestamp with time zone,
	"works_image_id" integer,
	"painting_id" uuid,
	CONSTRAINT "team_works_team_id_week_pk" PRIMARY KEY("team_id","week")
);
--> statement-breakpoint
CREATE TABLE "weekly_canvases" (
	"competition_id" integer NOT NULL,
	"week" integer NOT NULL,
	"works_image_id" integer NOT NULL,
	"style_id" integer NOT NULL,
	"painting_id" uuid NOT NULL,
	CONSTRAINT "weekly_canvases_competition_id_week_pk" PRIMARY KEY("competition_id","week")
);
--> statement-breakpoint
CREATE TABLE "team_invites" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "team_invites_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"team_id" integer NOT NULL,
	"user_id" integer,
	"email" text,
	"invite_type" text NOT NULL,
	"status" text DEFAULT 'U' NOT NULL,
	"message" text DEFAULT '' NOT NULL,
	"resent" boolean DEFAULT false NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "team_invites_user_or_address" CHECK ((user_id is null) <> (email is null))
);
--> statement-breakpoint
CREATE TABLE "team_members" (
	"user_id" integer NOT NULL,
	"competition_id" integer NOT NULL,
	"team_id" integer NOT NULL,
	"is_leader" boolean DEFAULT false NOT NULL,
	"weekly_points" integer[] DEFAULT '{}' NOT NULL,
	"nudged_on" date,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "team_members_user_id_competition_id_pk" PRIMARY KEY("user_id","competition_id")
);
--> statement-breakpoint
CREATE TABLE "teams" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "teams_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"competition_id" integer NOT NULL,
	"name" text NOT NULL,
	"motto" text DEFAULT '' NOT NULL,
	"image_file_id" uuid,
	"status" smallint DEFAULT 0 NOT NULL,
	"accepts_anyone" boolean DEFAULT false NOT NULL,
	"member_count" integer DEFAULT 0 NOT NULL,
	"total_points" integer DEFAULT 0 NOT NULL,
	"avg_points" double precision DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "behavior_ticks" ADD CONSTRAINT "behavior_ticks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behavior_ticks" ADD CONSTRAINT "behavior_ticks_behavior_id_behaviors_id_fk" FOREIGN KEY ("behavior_id") REFERENCES "public"."behaviors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_origin_id_behaviors_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."behaviors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_competition_id_competitions_id_fk" FOREIGN KEY ("competition_id") REFERENCES "public"."competitions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_default_id_behaviors_id_fk" FOREIGN KEY ("default_id") REFERENCES "public"."behaviors"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_thresholds" ADD CONSTRAINT "point_thresholds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_thresholds" ADD CONSTRAINT "point_thresholds_pointable_id_behaviors_id_fk" FOREIGN KEY ("pointable_id") REFERENCES "public"."behaviors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competitions" ADD CONSTRAINT "competitions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_works" ADD CONSTRAINT "team_works_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_works" ADD CONSTRAINT "team_works_works_image_id_library_pictures_id_fk" FOREIGN KEY ("works_image_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_works" ADD CONSTRAINT "team_works_painting_id_paintings_id_fk" FOREIGN KEY ("painting_id") REFERENCES "public"."paintings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_canvases" ADD CONSTRAINT "weekly_canvases_competition_id_competitions_id_fk" FOREIGN KEY ("competition_id") REFERENCES "public"."competitions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_canvases" ADD CONSTRAINT "weekly_canvases_works_image_id_library_pictures_id_fk" FOREIGN KEY ("works_image_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_canvases" ADD CONSTRAINT "weekly_canvases_style_id_work_styles_id_fk" FOREIGN KEY ("style_id") REFERENCES "public"."work_styles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "weekly_canvases" ADD CONSTRAINT "weekly_canvases_painting_id_paintings_id_fk" FOREIGN KEY ("painting_id") REFERENCES "public"."paintings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_invites" ADD CONSTRAINT "team_invites_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_invites" ADD CONSTRAINT "team_invites_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_members" ADD CONSTRAINT "team_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_members" ADD CONSTRAINT "team_members_competition_id_competitions_id_fk" FOREIGN KEY ("competition_id") REFERENCES "public"."competitions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "team_members" ADD CONSTRAINT "team_members_team_id_teams_id_fk" FOREIGN KEY ("team_id") REFERENCES "public"."teams"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_competition_id_competitions_id_fk" FOREIGN KEY ("competition_id") REFERENCES "public"."competitions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "teams" ADD CONSTRAINT "teams_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "behaviors_competition_id_index" ON "behaviors" USING btree ("competition_id");--> statement-breakpoint
CREATE INDEX "point_thresholds_promotion_id_index" ON "point_thresholds" USING btree ("promotion_id");--> statement-breakpoint
CREATE INDEX "competitions_promotion_id_index" ON "competitions" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "team_invites_one_open" ON "team_invites" USING btree ("team_id","user_id") WHERE status = 'U';--> statement-breakpoint
CREATE UNIQUE INDEX "team_invites_one_per_address" ON "team_invites" USING btree ("email","team_id");--> statement-breakpoint
CREATE INDEX "team_invites_user_id_index" ON "team_invites" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "team_members_one_leader" ON "team_members" USING btree ("team_id") WHERE is_leader;--> statement-breakpoint
CREATE INDEX "team_members_team_id_index" ON "team_members" USING btree ("team_id");--> statement-breakpoint
CREATE UNIQUE INDEX "teams_name_per_competition" ON "teams" USING btree ("competition_id",lower("name")) WHERE status <> 2;--> statement-breakpoint
CREATE INDEX "teams_competition_id_index" ON "teams" USING btree ("competition_id");