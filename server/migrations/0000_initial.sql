CREATE TABLE "activities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "activities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"category" text NOT NULL,
	"week_available" integer DEFAULT 1 NOT NULL,
	"name" text NOT NULL,
	"blurb" text DEFAULT '' NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"image_file_id" uuid,
	"question" text,
	"answers" text[] DEFAULT '{}' NOT NULL,
	"correct_answer" text,
	"hint" text,
	"explanation" text,
	CONSTRAINT "activities_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "user_activities" (
	"user_id" integer NOT NULL,
	"activity_id" integer NOT NULL,
	"is_active" boolean DEFAULT true NOT NULL,
	"date_answered" date NOT NULL,
	"answer_idx" integer,
	CONSTRAINT "user_activities_user_id_activity_id_pk" PRIMARY KEY("user_id","activity_id")
);
--> statement-breakpoint
CREATE TABLE "collection_styles" (
	"collection_id" integer NOT NULL,
	"style_id" integer NOT NULL,
	"week" integer NOT NULL,
	CONSTRAINT "collection_styles_collection_id_style_id_pk" PRIMARY KEY("collection_id","style_id")
);
--> statement-breakpoint
CREATE TABLE "style_collections" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "style_collections_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "work_styles" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "work_styles_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"renderer" text NOT NULL,
	"settings" jsonb NOT NULL,
	"sample_file_id" uuid
);
--> statement-breakpoint
CREATE TABLE "frames" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "frames_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"category" text,
	"file_id" uuid NOT NULL,
	CONSTRAINT "frames_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "library_pictures" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "library_pictures_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"category" text NOT NULL,
	"file_id" uuid NOT NULL,
	"thumbnail_file_id" uuid NOT NULL,
	CONSTRAINT "library_pictures_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "custom_content" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "custom_content_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"category" text NOT NULL,
	"key" text NOT NULL,
	"group" text,
	"title" text NOT NULL,
	"summary" text DEFAULT '' NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"image_file_id" uuid,
	CONSTRAINT "custom_content_promotion_id_category_key_unique" UNIQUE("promotion_id","category","key"),
	CONSTRAINT "custom_content_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "entry_activities" (
	"user_id" integer NOT NULL,
	"recorded_on" date NOT NULL,
	"activity_id" integer NOT NULL,
	"is_logged" boolean DEFAULT true NOT NULL,
	"feels_value" smallint,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "entry_activities_user_id_recorded_on_activity_id_pk" PRIMARY KEY("user_id","recorded_on","activity_id"),
	CONSTRAINT "entry_activities_feeling" CHECK (feels_value between -1 and 1)
);
--> statement-breakpoint
CREATE TABLE "entry_notes" (
	"user_id" integer NOT NULL,
	"recorded_on" date NOT NULL,
	"notes" text NOT NULL,
	CONSTRAINT "entry_notes_user_id_recorded_on_pk" PRIMARY KEY("user_id","recorded_on")
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"audience" text NOT NULL,
	"owner_id" integer,
	"promotion_id" integer,
	"content_type" text NOT NULL,
	"bytes" integer NOT NULL,
	"width" integer NOT NULL,
	"height" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mail_messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mail_messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer,
	"user_id" integer,
	"to" text NOT NULL,
	"reply_to" text,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"html" text NOT NULL,
	"headers" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"status" text NOT NULL,
	"last_error" text,
	"sent_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "paintings" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"source_file_id" uuid NOT NULL,
	"aspect" text NOT NULL,
	"renderer" text NOT NULL,
	"settings" jsonb NOT NULL,
	"seed" integer NOT NULL,
	"status" text DEFAULT 'painting' NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "paintings_same_inputs" UNIQUE("source_file_id","aspect","renderer","settings","seed")
);
--> statement-breakpoint
CREATE TABLE "claims" (
	"name" text PRIMARY KEY NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"count" integer NOT NULL,
	"resets_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "point_entries" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "point_entries_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"recorded_on" date NOT NULL,
	"source" text NOT NULL,
	"source_key" text NOT NULL,
	"label" text NOT NULL,
	"points" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "point_entries_paid_once" UNIQUE("user_id","source","source_key")
);
--> statement-breakpoint
CREATE TABLE "scores" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"promotion_id" integer NOT NULL,
	"total_points" integer DEFAULT 0 NOT NULL,
	"days_logged" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "locations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "locations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"parent_location_id" integer,
	"name" text NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL
);
--> statement-breakpoint
CREATE TABLE "organizations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "organizations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"reseller_id" integer NOT NULL,
	"name" text NOT NULL,
	"password_min_length" integer DEFAULT 8 NOT NULL,
	"password_max_length" integer DEFAULT 20 NOT NULL,
	"password_min_letters" integer DEFAULT 1 NOT NULL,
	"password_min_numbers" integer DEFAULT 1 NOT NULL,
	"password_min_symbols" integer DEFAULT 1 NOT NULL,
	"password_help_message" text,
	"enable_account_lockouts" boolean DEFAULT true NOT NULL,
	"allow_autocomplete" boolean DEFAULT true NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "promotions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "promotions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"organization_id" integer NOT NULL,
	"parent_promotion_id" integer,
	"is_default" boolean DEFAULT false NOT NULL,
	"is_parent" boolean DEFAULT false NOT NULL,
	"name" text NOT NULL,
	"program_name" text DEFAULT 'Brushwork' NOT NULL,
	"subdomain" text NOT NULL,
	"domain" text,
	"theme" text DEFAULT 'gallery' NOT NULL,
	"logo_file_id" uuid,
	"time_zone" text DEFAULT 'America/New_York' NOT NULL,
	"launch_on" date NOT NULL,
	"registration_starts_on" date NOT NULL,
	"registration_ends_on" date NOT NULL,
	"starts_on" date NOT NULL,
	"ends_on" date NOT NULL,
	"logging_ends_on" date NOT NULL,
	"disabled_on" date,
	"max_activities_day" integer DEFAULT 2 NOT NULL,
	"entry_points" integer DEFAULT 10 NOT NULL,
	"trivia_points" integer DEFAULT 5 NOT NULL,
	"bonus_points" integer DEFAULT 10 NOT NULL,
	"works_point_value" integer DEFAULT 100 NOT NULL,
	"default_goal" integer NOT NULL,
	"collection_id" integer,
	"point_label" text DEFAULT 'Point' NOT NULL,
	"point_label_plural" text DEFAULT 'Points' NOT NULL,
	"friend_label" text DEFAULT 'Friend' NOT NULL,
	"friend_label_plural" text DEFAULT 'Friends' NOT NULL,
	"level_label" text DEFAULT 'Level' NOT NULL,
	"level_label_plural" text DEFAULT 'Levels' NOT NULL,
	"wall_label" text DEFAULT 'Wall' NOT NULL,
	"location_labels" text[] DEFAULT '{"Location"}' NOT NULL,
	"flags" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"is_fixture" boolean DEFAULT false NOT NULL,
	"demo_clock_offset_ms" bigint DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "promotions_subdomain_unique" UNIQUE("subdomain"),
	CONSTRAINT "promotions_domain_unique" UNIQUE("domain"),
	CONSTRAINT "promotions_whole_weeks" CHECK (ends_on > starts_on and (ends_on - starts_on + 1) % 7 = 0),
	CONSTRAINT "promotions_logging_outlasts_program" CHECK (logging_ends_on >= ends_on),
	CONSTRAINT "promotions_one_level_deep" CHECK (not (is_parent and parent_promotion_id is not null)),
	CONSTRAINT "promotions_work_costs_points" CHECK (works_point_value > 0)
);
--> statement-breakpoint
CREATE TABLE "resellers" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "resellers_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "build_pointers" (
	"name" text PRIMARY KEY NOT NULL,
	"live_version" text,
	"earlier_versions" text[] DEFAULT '{}' NOT NULL,
	"shipped_version" text,
	"pinned" boolean DEFAULT false NOT NULL,
	"enabled" boolean DEFAULT true NOT NULL
);
--> statement-breakpoint
CREATE TABLE "builds" (
	"name" text NOT NULL,
	"version" text NOT NULL,
	"manifest" json NOT NULL,
	"bytes" integer NOT NULL,
	"published_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"sequence" integer GENERATED ALWAYS AS IDENTITY (sequence name "builds_sequence_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	CONSTRAINT "builds_name_version_pk" PRIMARY KEY("name","version")
);
--> statement-breakpoint
CREATE TABLE "composed_builds" (
	"promotion_id" integer NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	"elsewhere" json,
	CONSTRAINT "composed_builds_promotion_id_name_pk" PRIMARY KEY("promotion_id","name")
);
--> statement-breakpoint
CREATE TABLE "deploy_tokens" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "deploy_tokens_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"label" text NOT NULL,
	"secret_hash" text NOT NULL,
	"created_by" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	"revoked_at" timestamp with time zone,
	CONSTRAINT "deploy_tokens_secret_hash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "remote_changes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "remote_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"action" text NOT NULL,
	"version" text,
	"detail" text,
	"actor" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "remote_failures" (
	"name" text NOT NULL,
	"version" text NOT NULL,
	"kind" text NOT NULL,
	"count" integer NOT NULL,
	"last_message" text NOT NULL,
	"last_at" timestamp with time zone NOT NULL,
	CONSTRAINT "remote_failures_name_version_kind_pk" PRIMARY KEY("name","version","kind")
);
--> statement-breakpoint
CREATE TABLE "staged_builds" (
	"promotion_id" integer NOT NULL,
	"name" text NOT NULL,
	"version" text NOT NULL,
	CONSTRAINT "staged_builds_promotion_id_name_pk" PRIMARY KEY("promotion_id","name")
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sessions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"token_hash" text NOT NULL,
	"user_id" integer NOT NULL,
	"promotion_id" integer,
	"stay_logged_in" boolean NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sessions_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "super_coordinator_promotions" (
	"user_id" integer NOT NULL,
	"promotion_id" integer NOT NULL,
	CONSTRAINT "super_coordinator_promotions_user_id_promotion_id_pk" PRIMARY KEY("user_id","promotion_id")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "users_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer,
	"reseller_id" integer,
	"location_id" integer,
	"role" text DEFAULT 'User' NOT NULL,
	"email" text NOT NULL,
	"password_hash" text,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"image_file_id" uuid,
	"time_zone" text,
	"backlog_date" date,
	"goal" integer,
	"opted_in_individual_leaderboard" boolean DEFAULT true NOT NULL,
	"opted_in_friends_leaderboard" boolean DEFAULT true NOT NULL,
	"flags" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"last_login_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "users_email_per_promotion" UNIQUE NULLS NOT DISTINCT("email","promotion_id"),
	CONSTRAINT "users_staff_have_no_promotion" CHECK ((promotion_id is null) = (role in ('Super Coordinator', 'Reseller', 'Poster', 'Master')))
);
--> statement-breakpoint
CREATE TABLE "work_bonuses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "work_bonuses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"work_id" integer NOT NULL,
	"owned_by_id" integer NOT NULL,
	"points" integer NOT NULL,
	"applied" boolean,
	CONSTRAINT "work_bonuses_work_id_unique" UNIQUE("work_id")
);
--> statement-breakpoint
CREATE TABLE "works" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "works_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"promotion_id" integer NOT NULL,
	"sequence" integer NOT NULL,
	"painting_id" uuid,
	"works_image_id" integer,
	"style_id" integer,
	"frame_id" integer,
	"segments_revealed" integer DEFAULT 0 NOT NULL,
	"completed_on" date,
	"finalised_at" timestamp with time zone,
	"posted_at" timestamp with time zone,
	"title" text DEFAULT '' NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "works_user_id_sequence_unique" UNIQUE("user_id","sequence"),
	CONSTRAINT "works_finished_has_picture" CHECK (completed_on is null or painting_id is not null),
	CONSTRAINT "works_posted_is_finished" CHECK (posted_at is null or completed_on is not null)
);
--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_origin_id_activities_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."activities"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "activities" ADD CONSTRAINT "activities_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_activities" ADD CONSTRAINT "user_activities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_activities" ADD CONSTRAINT "user_activities_activity_id_activities_id_fk" FOREIGN KEY ("activity_id") REFERENCES "public"."activities"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collection_styles" ADD CONSTRAINT "collection_styles_collection_id_style_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."style_collections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "collection_styles" ADD CONSTRAINT "collection_styles_style_id_work_styles_id_fk" FOREIGN KEY ("style_id") REFERENCES "public"."work_styles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_styles" ADD CONSTRAINT "work_styles_sample_file_id_files_id_fk" FOREIGN KEY ("sample_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "frames" ADD CONSTRAINT "frames_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "frames" ADD CONSTRAINT "frames_origin_id_frames_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."frames"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "frames" ADD CONSTRAINT "frames_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_origin_id_library_pictures_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_thumbnail_file_id_files_id_fk" FOREIGN KEY ("thumbnail_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_origin_id_custom_content_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."custom_content"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_activities" ADD CONSTRAINT "entry_activities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_activities" ADD CONSTRAINT "entry_activities_activity_id_activities_id_fk" FOREIGN KEY ("activity_id") REFERENCES "public"."activities"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_notes" ADD CONSTRAINT "entry_notes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_messages" ADD CONSTRAINT "mail_messages_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_messages" ADD CONSTRAINT "mail_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paintings" ADD CONSTRAINT "paintings_source_file_id_files_id_fk" FOREIGN KEY ("source_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_entries" ADD CONSTRAINT "point_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scores" ADD CONSTRAINT "scores_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scores" ADD CONSTRAINT "scores_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "locations" ADD CONSTRAINT "locations_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "locations" ADD CONSTRAINT "locations_parent_location_id_locations_id_fk" FOREIGN KEY ("parent_location_id") REFERENCES "public"."locations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_reseller_id_resellers_id_fk" FOREIGN KEY ("reseller_id") REFERENCES "public"."resellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_parent_promotion_id_promotions_id_fk" FOREIGN KEY ("parent_promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_logo_file_id_files_id_fk" FOREIGN KEY ("logo_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_collection_id_style_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."style_collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "build_pointers" ADD CONSTRAINT "build_pointers_live_fk" FOREIGN KEY ("name","live_version") REFERENCES "public"."builds"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "composed_builds" ADD CONSTRAINT "composed_builds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staged_builds" ADD CONSTRAINT "staged_builds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staged_builds" ADD CONSTRAINT "staged_builds_build_fk" FOREIGN KEY ("name","version") REFERENCES "public"."builds"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "super_coordinator_promotions" ADD CONSTRAINT "super_coordinator_promotions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "super_coordinator_promotions" ADD CONSTRAINT "super_coordinator_promotions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_reseller_id_resellers_id_fk" FOREIGN KEY ("reseller_id") REFERENCES "public"."resellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_location_id_locations_id_fk" FOREIGN KEY ("location_id") REFERENCES "public"."locations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD CONSTRAINT "work_bonuses_work_id_works_id_fk" FOREIGN KEY ("work_id") REFERENCES "public"."works"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD CONSTRAINT "work_bonuses_owned_by_id_users_id_fk" FOREIGN KEY ("owned_by_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_painting_id_paintings_id_fk" FOREIGN KEY ("painting_id") REFERENCES "public"."paintings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_works_image_id_library_pictures_id_fk" FOREIGN KEY ("works_image_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_style_id_work_styles_id_fk" FOREIGN KEY ("style_id") REFERENCES "public"."work_styles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_frame_id_frames_id_fk" FOREIGN KEY ("frame_id") REFERENCES "public"."frames"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "files_owner_id_index" ON "files" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "mail_messages_promotion_id_id_index" ON "mail_messages" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "mail_messages_user_id_index" ON "mail_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "rate_limits_resets_at_index" ON "rate_limits" USING btree ("resets_at");--> statement-breakpoint
CREATE INDEX "point_entries_user_id_recorded_on_index" ON "point_entries" USING btree ("user_id","recorded_on");--> statement-breakpoint
CREATE INDEX "scores_promotion_id_total_points_index" ON "scores" USING btree ("promotion_id","total_points");--> statement-breakpoint
CREATE INDEX "locations_promotion_id_index" ON "locations" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "promotions_one_default" ON "promotions" USING btree ("is_default") WHERE is_default;--> statement-breakpoint
CREATE INDEX "promotions_organization_id_index" ON "promotions" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "users_promotion_id_index" ON "users" USING btree ("promotion_id");--> statement-breakpoint
CREATE INDEX "work_bonuses_owned_by_id_index" ON "work_bonuses" USING btree ("owned_by_id");--> statement-breakpoint
CREATE UNIQUE INDEX "works_one_current" ON "works" USING btree ("user_id") WHERE completed_on is null;--> statement-breakpoint
CREATE INDEX "works_gallery" ON "works" USING btree ("promotion_id","posted_at") WHERE posted_at is not null;--> statement-breakpoint
CREATE INDEX "works_painting_id_index" ON "works" USING btree ("painting_id");