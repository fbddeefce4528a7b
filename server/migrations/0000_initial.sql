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
CREATE TABLE "library_cut_offs" (
	"promotion_id" integer PRIMARY KEY NOT NULL,
	"first_waiting_id" integer NOT NULL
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
	"image_file_id" uuid,
	"goal" integer NOT NULL,
	"goal2" integer,
	"hide_until_earned" boolean DEFAULT false NOT NULL,
	"recheck_at" timestamp with time zone,
	CONSTRAINT "badges_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id"),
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
CREATE TABLE "blocks" (
	"blocker_id" integer NOT NULL,
	"blocked_id" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "blocks_blocker_id_blocked_id_pk" PRIMARY KEY("blocker_id","blocked_id"),
	CONSTRAINT "blocks_are_of_others" CHECK (blocker_id <> blocked_id)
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
CREATE TABLE "participation_consents" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"wording" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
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
	"email_subject" text,
	"email_image_file_id" uuid,
	"email_image_caption" text DEFAULT '' NOT NULL,
	CONSTRAINT "custom_content_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "gallery_exports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "gallery_exports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"parts" integer DEFAULT 0 NOT NULL,
	"last_work_id" integer DEFAULT 0 NOT NULL,
	"mailed_at" timestamp with time zone,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "promotional_notifications" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "promotional_notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"message" text NOT NULL,
	"recipient_count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "devices" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "devices_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"name" text NOT NULL,
	"token_hash" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"last_used_at" timestamp with time zone,
	CONSTRAINT "devices_token_hash_unique" UNIQUE("token_hash"),
	CONSTRAINT "devices_user_id_name_unique" UNIQUE("user_id","name")
);
--> statement-breakpoint
CREATE TABLE "eligibility_files" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "eligibility_files_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"filename" text NOT NULL,
	"sha256" text NOT NULL,
	"folder" text NOT NULL,
	"batches" integer NOT NULL,
	"is_delimited" boolean NOT NULL,
	"notes" text[] NOT NULL,
	"layout" jsonb NOT NULL,
	"question" text,
	"total_rows" integer NOT NULL,
	"status" text DEFAULT 'new' NOT NULL,
	"run" integer DEFAULT 0 NOT NULL,
	"remove_missing" boolean DEFAULT false NOT NULL,
	"batches_processed" integer DEFAULT 0 NOT NULL,
	"added" integer DEFAULT 0 NOT NULL,
	"changed" integer DEFAULT 0 NOT NULL,
	"unchanged" integer DEFAULT 0 NOT NULL,
	"rejected" integer DEFAULT 0 NOT NULL,
	"removed" integer DEFAULT 0 NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "eligibility_rejections" (
	"file_id" integer NOT NULL,
	"line" integer NOT NULL,
	"reason" text NOT NULL,
	CONSTRAINT "eligibility_rejections_file_id_line_pk" PRIMARY KEY("file_id","line")
);
--> statement-breakpoint
CREATE TABLE "eligibilities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "eligibilities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"identifier" text NOT NULL,
	"match_key" text GENERATED ALWAYS AS (lower(identifier collate "C")) STORED NOT NULL,
	"first_name" text DEFAULT '' NOT NULL,
	"last_name" text DEFAULT '' NOT NULL,
	"email" text,
	"location_id" integer,
	"user_id" integer,
	CONSTRAINT "eligibilities_user_id_unique" UNIQUE("user_id"),
	CONSTRAINT "eligibilities_promotion_id_match_key_unique" UNIQUE("promotion_id","match_key")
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
CREATE TABLE "custom_prompts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "custom_prompts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"short_label" text NOT NULL,
	"prompt" text NOT NULL,
	"type_of_prompt" text NOT NULL,
	"data_type" text DEFAULT 'string' NOT NULL,
	"answer_format" text DEFAULT 'anything' NOT NULL,
	"options" text[] DEFAULT '{}' NOT NULL,
	"is_required" boolean DEFAULT false NOT NULL,
	CONSTRAINT "custom_prompts_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "evaluation_answers" (
	"evaluation_id" integer NOT NULL,
	"prompt_id" integer NOT NULL,
	"value" text NOT NULL,
	CONSTRAINT "evaluation_answers_evaluation_id_prompt_id_pk" PRIMARY KEY("evaluation_id","prompt_id")
);
--> statement-breakpoint
CREATE TABLE "evaluation_definitions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "evaluation_definitions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"message" text DEFAULT '' NOT NULL,
	"is_registration" boolean DEFAULT false NOT NULL,
	"days_from_start" integer,
	"start_date" date,
	"end_date" date,
	"visible_questions" text[] DEFAULT '{}' NOT NULL,
	CONSTRAINT "evaluation_definitions_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id"),
	CONSTRAINT "evaluation_definitions_day_or_dates" CHECK ((days_from_start is null) = (start_date is not null) and (start_date is null) = (end_date is null)),
	CONSTRAINT "evaluation_definitions_dates_in_order" CHECK (start_date <= end_date)
);
--> statement-breakpoint
CREATE TABLE "evaluation_moods" (
	"evaluation_id" integer PRIMARY KEY NOT NULL,
	"feels_value" smallint NOT NULL,
	CONSTRAINT "evaluation_moods_on_scale" CHECK (feels_value between -1 and 1)
);
--> statement-breakpoint
CREATE TABLE "evaluations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "evaluations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"evaluation_definition_id" integer NOT NULL,
	"submitted_on" date NOT NULL,
	CONSTRAINT "evaluations_submitted_once" UNIQUE("user_id","evaluation_definition_id")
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
CREATE TABLE "follows" (
	"user_id" integer NOT NULL,
	"followee_id" integer NOT NULL,
	CONSTRAINT "follows_user_id_followee_id_pk" PRIMARY KEY("user_id","followee_id"),
	CONSTRAINT "follows_someone_else" CHECK (user_id <> followee_id)
);
--> statement-breakpoint
CREATE TABLE "friendships" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "friendships_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"friender_id" integer NOT NULL,
	"friendee_id" integer,
	"friend_email" text,
	"status" text DEFAULT 'P' NOT NULL,
	"message" text DEFAULT '' NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	CONSTRAINT "friendships_friend_email_friender_id_unique" UNIQUE("friend_email","friender_id"),
	CONSTRAINT "friendships_are_with_others" CHECK (friender_id <> friendee_id),
	CONSTRAINT "friendships_name_one_recipient" CHECK ((friendee_id is null) <> (friend_email is null))
);
--> statement-breakpoint
CREATE TABLE "gifts" (
	"bonus_id" integer PRIMARY KEY NOT NULL,
	"parent_bonus_id" integer,
	"giver_id" integer,
	"is_anonymous" boolean NOT NULL,
	"offered_on" date NOT NULL,
	CONSTRAINT "gifts_parent_bonus_id_unique" UNIQUE("parent_bonus_id")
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
CREATE TABLE "mailings" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mailings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"subject" text NOT NULL,
	"body" text NOT NULL,
	"delivery_method" text NOT NULL,
	"recipients" text NOT NULL,
	"filters" jsonb NOT NULL,
	"send_at" timestamp with time zone NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"sent_count" integer DEFAULT 0 NOT NULL,
	"sent_up_to" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "conversation_members" (
	"conversation_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"seen_sequence" integer DEFAULT 0 NOT NULL,
	"seen_at" timestamp with time zone,
	"muted" boolean DEFAULT false NOT NULL,
	"has_left" boolean DEFAULT false NOT NULL,
	CONSTRAINT "conversation_members_conversation_id_user_id_pk" PRIMARY KEY("conversation_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "conversations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "conversations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"type" text NOT NULL,
	"team_id" integer,
	"name" text,
	"creator_id" integer,
	"member_key" text,
	"last_sequence" integer DEFAULT 0 NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	CONSTRAINT "conversations_team_id_unique" UNIQUE("team_id"),
	CONSTRAINT "conversations_of_teams_name_them" CHECK ((type = 't') = (team_id is not null))
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "messages_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"conversation_id" integer NOT NULL,
	"sequence" integer NOT NULL,
	"user_id" integer,
	"action" text DEFAULT 'message' NOT NULL,
	"content" text DEFAULT '' NOT NULL,
	"image_file_id" uuid,
	"client_key" text,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "messages_conversation_id_sequence_unique" UNIQUE("conversation_id","sequence"),
	CONSTRAINT "messages_user_id_client_key_unique" UNIQUE("user_id","client_key")
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"type" text NOT NULL,
	"key" text NOT NULL,
	"title" text NOT NULL,
	"message" text NOT NULL,
	"link" text,
	"seen" boolean DEFAULT false NOT NULL,
	"read" boolean DEFAULT false NOT NULL,
	"cleared" boolean DEFAULT false NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "notifications_user_id_key_unique" UNIQUE("user_id","key")
);
--> statement-breakpoint
CREATE TABLE "onboarding_steps" (
	"user_id" integer NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "onboarding_steps_user_id_key_pk" PRIMARY KEY("user_id","key")
);
--> statement-breakpoint
CREATE TABLE "opened_forms" (
	"session_id" integer NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "opened_forms_session_id_key_pk" PRIMARY KEY("session_id","key")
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
CREATE TABLE "site_secrets" (
	"id" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "socket_io_attachments" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"payload" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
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
CREATE TABLE "profile_images" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "profile_images_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "profile_images_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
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
	"password_regular_expression_string" text,
	"password_help_message" text,
	"enable_account_lockouts" boolean DEFAULT true NOT NULL,
	"allow_autocomplete" boolean DEFAULT true NOT NULL,
	"is_staywell" boolean DEFAULT false NOT NULL,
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
	"purge_on" date,
	"pilot_password" text,
	"is_registration_closed" boolean DEFAULT false NOT NULL,
	"max_participants" integer,
	"allowed_email_domains" text[] DEFAULT '{}' NOT NULL,
	"coordinators" text[] DEFAULT '{}' NOT NULL,
	"max_activities_day" integer DEFAULT 2 NOT NULL,
	"entry_points" integer DEFAULT 10 NOT NULL,
	"trivia_points" integer DEFAULT 5 NOT NULL,
	"bonus_points" integer DEFAULT 10 NOT NULL,
	"works_point_value" integer DEFAULT 100 NOT NULL,
	"default_goal" integer NOT NULL,
	"collection_id" integer,
	"default_competition_collection_id" integer,
	"point_label" text DEFAULT 'Point' NOT NULL,
	"point_label_plural" text DEFAULT 'Points' NOT NULL,
	"friend_label" text DEFAULT 'Friend' NOT NULL,
	"friend_label_plural" text DEFAULT 'Friends' NOT NULL,
	"level_label" text DEFAULT 'Level' NOT NULL,
	"level_label_plural" text DEFAULT 'Levels' NOT NULL,
	"wall_label" text DEFAULT 'Wall' NOT NULL,
	"wall_label_plural" text DEFAULT 'Walls' NOT NULL,
	"attraction_label" text DEFAULT 'Attraction' NOT NULL,
	"attraction_label_plural" text DEFAULT 'Attractions' NOT NULL,
	"location_labels" text[] DEFAULT '{"Location"}' NOT NULL,
	"android_app_link" text,
	"ios_app_link" text,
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
CREATE TABLE "recipe_marks" (
	"user_id" integer NOT NULL,
	"item_id" integer NOT NULL,
	"favorited_at" timestamp with time zone,
	"viewed_at" timestamp with time zone,
	CONSTRAINT "recipe_marks_user_id_item_id_pk" PRIMARY KEY("user_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "recipe_ratings" (
	"recipe_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"score" integer NOT NULL,
	CONSTRAINT "recipe_ratings_recipe_id_user_id_pk" PRIMARY KEY("recipe_id","user_id"),
	CONSTRAINT "recipe_ratings_score" CHECK (score between 1 and 5)
);
--> statement-breakpoint
CREATE TABLE "recipes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "recipes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"title" text NOT NULL,
	"description" text NOT NULL,
	"meals" text[] NOT NULL,
	"ease" text NOT NULL,
	"health_categories" text[] NOT NULL,
	"servings" integer NOT NULL,
	"active_time" integer NOT NULL,
	"total_time" integer NOT NULL,
	"ingredients" text[] NOT NULL,
	"directions" text[] NOT NULL,
	"image_file_id" uuid,
	"hidden" boolean DEFAULT false NOT NULL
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
CREATE TABLE "reminder_claims" (
	"user_id" integer NOT NULL,
	"subject" text NOT NULL,
	"sent_on" date NOT NULL,
	CONSTRAINT "reminder_claims_user_id_subject_pk" PRIMARY KEY("user_id","subject")
);
--> statement-breakpoint
CREATE TABLE "reports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "reports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"is_custom" boolean NOT NULL,
	"created_by_master" boolean NOT NULL,
	"name" text NOT NULL,
	"description" text DEFAULT '' NOT NULL,
	"report_type" text NOT NULL,
	"fields" text[] DEFAULT '{}' NOT NULL,
	"filters" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"sql" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "second_factors" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL,
	"confirmed_at" timestamp with time zone,
	"last_step" bigint DEFAULT 0 NOT NULL,
	"recovery_hashes" text[] DEFAULT '{}' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "session_links" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"promotion_id" integer,
	"path" text NOT NULL,
	"asked_in_session_id" integer,
	"stay_logged_in" boolean NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sessions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"token_hash" text NOT NULL,
	"user_id" integer NOT NULL,
	"promotion_id" integer,
	"impersonator_id" integer,
	"impersonator_session_id" integer,
	"stay_logged_in" boolean NOT NULL,
	"active_at" timestamp with time zone NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sessions_token_hash_unique" UNIQUE("token_hash")
);
--> statement-breakpoint
CREATE TABLE "sign_on_identities" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sign_on_identities_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"promotion_id" integer NOT NULL,
	"issuer" text NOT NULL,
	"subject" text NOT NULL,
	"udfs" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sign_on_identities_one_account" UNIQUE("promotion_id","issuer","subject"),
	CONSTRAINT "sign_on_identities_one_person" UNIQUE("user_id","issuer")
);
--> statement-breakpoint
CREATE TABLE "sign_on_sessions" (
	"session_id" integer PRIMARY KEY NOT NULL,
	"provider_session" jsonb NOT NULL
);
--> statement-breakpoint
CREATE TABLE "sign_on_settings" (
	"organization_id" integer PRIMARY KEY NOT NULL,
	"is_sso_enabled" boolean DEFAULT false NOT NULL,
	"method" text DEFAULT 'oidc' NOT NULL,
	"trusts_email" boolean DEFAULT false NOT NULL,
	"logout_url" text DEFAULT '' NOT NULL,
	"oidc_issuer" text DEFAULT '' NOT NULL,
	"oidc_client_id" text DEFAULT '' NOT NULL,
	"oidc_client_secret" text DEFAULT '' NOT NULL,
	"oidc_scopes" text DEFAULT '' NOT NULL,
	"saml_entity_id" text DEFAULT '' NOT NULL,
	"saml_sign_on_url" text DEFAULT '' NOT NULL,
	"saml_logout_url" text DEFAULT '' NOT NULL,
	"saml_certificates" text DEFAULT '' NOT NULL,
	"saml_subject_attribute" text DEFAULT '' NOT NULL,
	"portal_url" text DEFAULT '' NOT NULL,
	"wskey_hash" text,
	CONSTRAINT "sign_on_settings_wskey_hash_unique" UNIQUE("wskey_hash")
);
--> statement-breakpoint
CREATE TABLE "sign_on_trips" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sign_on_trips_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"organization_id" integer NOT NULL,
	"promotion_id" integer,
	"stage" text NOT NULL,
	"state_hash" text,
	"browser_hash" text,
	"nonce" text NOT NULL,
	"code_verifier" text NOT NULL,
	"redirect" text NOT NULL,
	"ticket_hash" text,
	"identity" jsonb,
	"fault" text,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "sign_on_trips_state_hash_unique" UNIQUE("state_hash"),
	CONSTRAINT "sign_on_trips_ticket_hash_unique" UNIQUE("ticket_hash")
);
--> statement-breakpoint
CREATE TABLE "sso_extras" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "sso_extras_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"name" text NOT NULL,
	"data_type" text NOT NULL,
	"path" text NOT NULL,
	CONSTRAINT "sso_extras_once" UNIQUE("promotion_id","name","path")
);
--> statement-breakpoint
CREATE TABLE "subscriptions" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"email_daily" boolean NOT NULL,
	"email_reminders" boolean NOT NULL,
	"email_friend_requests" boolean NOT NULL,
	"email_wall_posts" boolean NOT NULL,
	"email_team" boolean NOT NULL,
	"email_gallery" boolean NOT NULL,
	"email_unsubscribe_all" boolean NOT NULL,
	CONSTRAINT "subscriptions_all_means_all" CHECK (not (email_unsubscribe_all and (email_daily or email_reminders or email_friend_requests or email_wall_posts or email_team or email_gallery)))
);
--> statement-breakpoint
CREATE TABLE "support_requests" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "support_requests_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"kind" text NOT NULL,
	"promotion_id" integer,
	"user_id" integer,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"organization" text NOT NULL,
	"email" text NOT NULL,
	"message" text NOT NULL,
	"rating" integer,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "support_requests_rating" CHECK (rating between 1 and 5)
);
--> statement-breakpoint
CREATE TABLE "survey_items" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "survey_items_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"text" text NOT NULL,
	CONSTRAINT "survey_items_promotion_id_origin_id_unique" UNIQUE("promotion_id","origin_id")
);
--> statement-breakpoint
CREATE TABLE "survey_ratings" (
	"response_id" integer NOT NULL,
	"item_id" integer NOT NULL,
	"rating" smallint NOT NULL,
	CONSTRAINT "survey_ratings_response_id_item_id_pk" PRIMARY KEY("response_id","item_id"),
	CONSTRAINT "survey_ratings_on_scale" CHECK (rating between 1 and 7)
);
--> statement-breakpoint
CREATE TABLE "survey_responses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "survey_responses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"user_id" integer NOT NULL,
	"round" smallint NOT NULL,
	"taken_on" date NOT NULL,
	CONSTRAINT "survey_responses_user_id_round_unique" UNIQUE("user_id","round")
);
--> statement-breakpoint
CREATE TABLE "surveys" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "surveys_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"origin_id" integer,
	"hidden" boolean DEFAULT false NOT NULL,
	"sequence" integer DEFAULT 0 NOT NULL,
	"name" text NOT NULL,
	"introduction" text DEFAULT '' NOT NULL,
	CONSTRAINT "surveys_promotion_id_unique" UNIQUE("promotion_id")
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
CREATE TABLE "daily_amounts" (
	"user_id" integer NOT NULL,
	"recorded_on" date NOT NULL,
	"measure" text NOT NULL,
	"typed_amount" integer,
	"device_amount" integer,
	CONSTRAINT "daily_amounts_user_id_recorded_on_measure_pk" PRIMARY KEY("user_id","recorded_on","measure")
);
--> statement-breakpoint
CREATE TABLE "tip_marks" (
	"user_id" integer NOT NULL,
	"item_id" integer NOT NULL,
	"favorited_at" timestamp with time zone,
	"viewed_at" timestamp with time zone,
	CONSTRAINT "tip_marks_user_id_item_id_pk" PRIMARY KEY("user_id","item_id")
);
--> statement-breakpoint
CREATE TABLE "account_tokens" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"user_id" integer NOT NULL,
	"purpose" text NOT NULL,
	"email" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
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
	"email_verified_at" timestamp with time zone,
	"awaits_verification" boolean DEFAULT false NOT NULL,
	"awaited_opt_in" boolean,
	"password_hash" text,
	"failed_sign_ins" integer DEFAULT 0 NOT NULL,
	"locked_until" timestamp with time zone,
	"terms_accepted_at" timestamp with time zone,
	"first_name" text NOT NULL,
	"last_name" text NOT NULL,
	"gender" text,
	"birthday" date,
	"phone" text,
	"address" text,
	"social_media" text,
	"image_file_id" uuid,
	"time_zone" text,
	"backlog_date" date,
	"goal" integer,
	"opted_in_individual_leaderboard" boolean DEFAULT true NOT NULL,
	"opted_in_friends_leaderboard" boolean DEFAULT true NOT NULL,
	"is_wall_expert" boolean DEFAULT false NOT NULL,
	"flags" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"activities_seen_week" integer DEFAULT 1 NOT NULL,
	"styles_seen_week" integer DEFAULT 1 NOT NULL,
	"last_login_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "users_email_per_promotion" UNIQUE NULLS NOT DISTINCT("email","promotion_id"),
	CONSTRAINT "users_staff_have_no_promotion" CHECK ((promotion_id is null) = (role in ('Super Coordinator', 'Reseller', 'Poster', 'Master')))
);
--> statement-breakpoint
CREATE TABLE "video_sets" (
	"promotion_id" integer NOT NULL,
	"type" text NOT NULL,
	"video" uuid NOT NULL,
	"captions" uuid,
	"button_file_id" uuid,
	CONSTRAINT "video_sets_promotion_id_type_pk" PRIMARY KEY("promotion_id","type")
);
--> statement-breakpoint
CREATE TABLE "post_likes" (
	"post_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "post_likes_post_id_user_id_pk" PRIMARY KEY("post_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "post_tags" (
	"post_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	CONSTRAINT "post_tags_post_id_user_id_pk" PRIMARY KEY("post_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "posts" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "posts_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"user_id" integer NOT NULL,
	"wallable_type" text NOT NULL,
	"wallable_id" integer NOT NULL,
	"parent_post_id" integer,
	"content" text NOT NULL,
	"content_html" text NOT NULL,
	"photo_file_id" uuid,
	"postable_type" text,
	"postable_id" integer,
	"client_key" text,
	"is_flagged" boolean DEFAULT false NOT NULL,
	"flagged_by" integer,
	"reported_by" integer[] DEFAULT '{}' NOT NULL,
	"edited_at" timestamp with time zone,
	"created_at" timestamp with time zone NOT NULL,
	CONSTRAINT "posts_user_id_client_key_unique" UNIQUE("user_id","client_key"),
	CONSTRAINT "posts_reply_has_parent" CHECK ((wallable_type = 'Post') = (parent_post_id is not null))
);
--> statement-breakpoint
CREATE TABLE "post_rank_changes" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "post_rank_changes_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"post_id" integer NOT NULL,
	"sort" text NOT NULL,
	"change" integer NOT NULL,
	"created_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "work_bonuses" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "work_bonuses_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"work_id" integer,
	"owned_by_id" integer NOT NULL,
	"points" integer NOT NULL,
	"applied" boolean,
	"is_given" boolean DEFAULT false NOT NULL,
	CONSTRAINT "work_bonuses_work_id_unique" UNIQUE("work_id"),
	CONSTRAINT "work_bonuses_given_is_unpaid" CHECK (not is_given or applied is false)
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
	"is_flagged" boolean DEFAULT false NOT NULL,
	"flagged_by" integer,
	"reported_by" integer[] DEFAULT '{}' NOT NULL,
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
ALTER TABLE "library_cut_offs" ADD CONSTRAINT "library_cut_offs_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_origin_id_library_pictures_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "library_pictures" ADD CONSTRAINT "library_pictures_thumbnail_file_id_files_id_fk" FOREIGN KEY ("thumbnail_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_acting_as_id_users_id_fk" FOREIGN KEY ("acting_as_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "audit_entries" ADD CONSTRAINT "audit_entries_about_user_id_users_id_fk" FOREIGN KEY ("about_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_artwork" ADD CONSTRAINT "badge_artwork_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_awards" ADD CONSTRAINT "badge_awards_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badge_awards" ADD CONSTRAINT "badge_awards_badge_id_badges_id_fk" FOREIGN KEY ("badge_id") REFERENCES "public"."badges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_origin_id_badges_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."badges"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deed_counts" ADD CONSTRAINT "deed_counts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deeds" ADD CONSTRAINT "deeds_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behavior_ticks" ADD CONSTRAINT "behavior_ticks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behavior_ticks" ADD CONSTRAINT "behavior_ticks_behavior_id_behaviors_id_fk" FOREIGN KEY ("behavior_id") REFERENCES "public"."behaviors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_origin_id_behaviors_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."behaviors"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_competition_id_competitions_id_fk" FOREIGN KEY ("competition_id") REFERENCES "public"."competitions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "behaviors" ADD CONSTRAINT "behaviors_default_id_behaviors_id_fk" FOREIGN KEY ("default_id") REFERENCES "public"."behaviors"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_thresholds" ADD CONSTRAINT "point_thresholds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_thresholds" ADD CONSTRAINT "point_thresholds_pointable_id_behaviors_id_fk" FOREIGN KEY ("pointable_id") REFERENCES "public"."behaviors"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocker_id_users_id_fk" FOREIGN KEY ("blocker_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_users_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "competitions" ADD CONSTRAINT "competitions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "participation_consents" ADD CONSTRAINT "participation_consents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_origin_id_custom_content_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."custom_content"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_email_image_file_id_files_id_fk" FOREIGN KEY ("email_image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery_exports" ADD CONSTRAINT "gallery_exports_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery_exports" ADD CONSTRAINT "gallery_exports_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotional_notifications" ADD CONSTRAINT "promotional_notifications_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotional_notifications" ADD CONSTRAINT "promotional_notifications_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "devices" ADD CONSTRAINT "devices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibility_files" ADD CONSTRAINT "eligibility_files_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibility_rejections" ADD CONSTRAINT "eligibility_rejections_file_id_eligibility_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."eligibility_files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_location_id_locations_id_fk" FOREIGN KEY ("location_id") REFERENCES "public"."locations"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_activities" ADD CONSTRAINT "entry_activities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_activities" ADD CONSTRAINT "entry_activities_activity_id_activities_id_fk" FOREIGN KEY ("activity_id") REFERENCES "public"."activities"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entry_notes" ADD CONSTRAINT "entry_notes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_prompts" ADD CONSTRAINT "custom_prompts_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_prompts" ADD CONSTRAINT "custom_prompts_origin_id_custom_prompts_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."custom_prompts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_answers" ADD CONSTRAINT "evaluation_answers_evaluation_id_evaluations_id_fk" FOREIGN KEY ("evaluation_id") REFERENCES "public"."evaluations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_answers" ADD CONSTRAINT "evaluation_answers_prompt_id_custom_prompts_id_fk" FOREIGN KEY ("prompt_id") REFERENCES "public"."custom_prompts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_definitions" ADD CONSTRAINT "evaluation_definitions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_definitions" ADD CONSTRAINT "evaluation_definitions_origin_id_evaluation_definitions_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."evaluation_definitions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_moods" ADD CONSTRAINT "evaluation_moods_evaluation_id_evaluations_id_fk" FOREIGN KEY ("evaluation_id") REFERENCES "public"."evaluations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_evaluation_definition_id_evaluation_definitions_id_fk" FOREIGN KEY ("evaluation_definition_id") REFERENCES "public"."evaluation_definitions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_followee_id_users_id_fk" FOREIGN KEY ("followee_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_friender_id_users_id_fk" FOREIGN KEY ("friender_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "friendships" ADD CONSTRAINT "friendships_friendee_id_users_id_fk" FOREIGN KEY ("friendee_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_bonus_id_work_bonuses_id_fk" FOREIGN KEY ("bonus_id") REFERENCES "public"."work_bonuses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_parent_bonus_id_work_bonuses_id_fk" FOREIGN KEY ("parent_bonus_id") REFERENCES "public"."work_bonuses"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gifts" ADD CONSTRAINT "gifts_giver_id_users_id_fk" FOREIGN KEY ("giver_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "score_counts" ADD CONSTRAINT "score_counts_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "standings" ADD CONSTRAINT "standings_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "levels" ADD CONSTRAINT "levels_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "levels" ADD CONSTRAINT "levels_origin_id_levels_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."levels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_messages" ADD CONSTRAINT "mail_messages_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_messages" ADD CONSTRAINT "mail_messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailings" ADD CONSTRAINT "mailings_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailings" ADD CONSTRAINT "mailings_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_members" ADD CONSTRAINT "conversation_members_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversation_members" ADD CONSTRAINT "conversation_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "conversations" ADD CONSTRAINT "conversations_creator_id_users_id_fk" FOREIGN KEY ("creator_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_conversation_id_conversations_id_fk" FOREIGN KEY ("conversation_id") REFERENCES "public"."conversations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "onboarding_steps" ADD CONSTRAINT "onboarding_steps_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opened_forms" ADD CONSTRAINT "opened_forms_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "paintings" ADD CONSTRAINT "paintings_source_file_id_files_id_fk" FOREIGN KEY ("source_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "point_entries" ADD CONSTRAINT "point_entries_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scores" ADD CONSTRAINT "scores_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scores" ADD CONSTRAINT "scores_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profile_images" ADD CONSTRAINT "profile_images_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profile_images" ADD CONSTRAINT "profile_images_origin_id_profile_images_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."profile_images"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "profile_images" ADD CONSTRAINT "profile_images_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "locations" ADD CONSTRAINT "locations_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "locations" ADD CONSTRAINT "locations_parent_location_id_locations_id_fk" FOREIGN KEY ("parent_location_id") REFERENCES "public"."locations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "organizations" ADD CONSTRAINT "organizations_reseller_id_resellers_id_fk" FOREIGN KEY ("reseller_id") REFERENCES "public"."resellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_parent_promotion_id_promotions_id_fk" FOREIGN KEY ("parent_promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_logo_file_id_files_id_fk" FOREIGN KEY ("logo_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_collection_id_style_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."style_collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotions" ADD CONSTRAINT "promotions_default_competition_collection_id_style_collections_id_fk" FOREIGN KEY ("default_competition_collection_id") REFERENCES "public"."style_collections"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_marks" ADD CONSTRAINT "recipe_marks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_marks" ADD CONSTRAINT "recipe_marks_item_id_recipes_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."recipes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_ratings" ADD CONSTRAINT "recipe_ratings_recipe_id_recipes_id_fk" FOREIGN KEY ("recipe_id") REFERENCES "public"."recipes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_ratings" ADD CONSTRAINT "recipe_ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipes" ADD CONSTRAINT "recipes_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "build_pointers" ADD CONSTRAINT "build_pointers_live_fk" FOREIGN KEY ("name","live_version") REFERENCES "public"."builds"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "composed_builds" ADD CONSTRAINT "composed_builds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staged_builds" ADD CONSTRAINT "staged_builds_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "staged_builds" ADD CONSTRAINT "staged_builds_build_fk" FOREIGN KEY ("name","version") REFERENCES "public"."builds"("name","version") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminder_claims" ADD CONSTRAINT "reminder_claims_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reports" ADD CONSTRAINT "reports_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "second_factors" ADD CONSTRAINT "second_factors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_links" ADD CONSTRAINT "session_links_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_links" ADD CONSTRAINT "session_links_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "session_links" ADD CONSTRAINT "session_links_asked_in_session_id_sessions_id_fk" FOREIGN KEY ("asked_in_session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_impersonator_id_users_id_fk" FOREIGN KEY ("impersonator_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_impersonator_session_id_sessions_id_fk" FOREIGN KEY ("impersonator_session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_identities" ADD CONSTRAINT "sign_on_identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_identities" ADD CONSTRAINT "sign_on_identities_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_sessions" ADD CONSTRAINT "sign_on_sessions_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_settings" ADD CONSTRAINT "sign_on_settings_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_trips" ADD CONSTRAINT "sign_on_trips_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_trips" ADD CONSTRAINT "sign_on_trips_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sso_extras" ADD CONSTRAINT "sso_extras_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_requests" ADD CONSTRAINT "support_requests_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_requests" ADD CONSTRAINT "support_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_items" ADD CONSTRAINT "survey_items_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_items" ADD CONSTRAINT "survey_items_origin_id_survey_items_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."survey_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_ratings" ADD CONSTRAINT "survey_ratings_response_id_survey_responses_id_fk" FOREIGN KEY ("response_id") REFERENCES "public"."survey_responses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_ratings" ADD CONSTRAINT "survey_ratings_item_id_survey_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."survey_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_responses" ADD CONSTRAINT "survey_responses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surveys" ADD CONSTRAINT "surveys_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surveys" ADD CONSTRAINT "surveys_origin_id_surveys_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."surveys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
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
ALTER TABLE "daily_amounts" ADD CONSTRAINT "daily_amounts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tip_marks" ADD CONSTRAINT "tip_marks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tip_marks" ADD CONSTRAINT "tip_marks_item_id_custom_content_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."custom_content"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "account_tokens" ADD CONSTRAINT "account_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "super_coordinator_promotions" ADD CONSTRAINT "super_coordinator_promotions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "super_coordinator_promotions" ADD CONSTRAINT "super_coordinator_promotions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_reseller_id_resellers_id_fk" FOREIGN KEY ("reseller_id") REFERENCES "public"."resellers"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_location_id_locations_id_fk" FOREIGN KEY ("location_id") REFERENCES "public"."locations"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "video_sets" ADD CONSTRAINT "video_sets_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "video_sets" ADD CONSTRAINT "video_sets_button_file_id_files_id_fk" FOREIGN KEY ("button_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_likes" ADD CONSTRAINT "post_likes_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_likes" ADD CONSTRAINT "post_likes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_tags" ADD CONSTRAINT "post_tags_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_tags" ADD CONSTRAINT "post_tags_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_parent_post_id_posts_id_fk" FOREIGN KEY ("parent_post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_photo_file_id_files_id_fk" FOREIGN KEY ("photo_file_id") REFERENCES "public"."files"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "posts" ADD CONSTRAINT "posts_flagged_by_users_id_fk" FOREIGN KEY ("flagged_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "post_rank_changes" ADD CONSTRAINT "post_rank_changes_post_id_posts_id_fk" FOREIGN KEY ("post_id") REFERENCES "public"."posts"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD CONSTRAINT "work_bonuses_work_id_works_id_fk" FOREIGN KEY ("work_id") REFERENCES "public"."works"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "work_bonuses" ADD CONSTRAINT "work_bonuses_owned_by_id_users_id_fk" FOREIGN KEY ("owned_by_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_painting_id_paintings_id_fk" FOREIGN KEY ("painting_id") REFERENCES "public"."paintings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_works_image_id_library_pictures_id_fk" FOREIGN KEY ("works_image_id") REFERENCES "public"."library_pictures"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_style_id_work_styles_id_fk" FOREIGN KEY ("style_id") REFERENCES "public"."work_styles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_frame_id_frames_id_fk" FOREIGN KEY ("frame_id") REFERENCES "public"."frames"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "works" ADD CONSTRAINT "works_flagged_by_users_id_fk" FOREIGN KEY ("flagged_by") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_entries_promotion_id_id_index" ON "audit_entries" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "audit_entries_actor_id_index" ON "audit_entries" USING btree ("actor_id");--> statement-breakpoint
CREATE INDEX "audit_entries_acting_as_id_index" ON "audit_entries" USING btree ("acting_as_id");--> statement-breakpoint
CREATE INDEX "audit_entries_about_user_id_index" ON "audit_entries" USING btree ("about_user_id");--> statement-breakpoint
CREATE INDEX "behaviors_competition_id_index" ON "behaviors" USING btree ("competition_id");--> statement-breakpoint
CREATE INDEX "point_thresholds_promotion_id_index" ON "point_thresholds" USING btree ("promotion_id");--> statement-breakpoint
CREATE INDEX "blocks_blocked_id_index" ON "blocks" USING btree ("blocked_id");--> statement-breakpoint
CREATE INDEX "competitions_promotion_id_index" ON "competitions" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "custom_content_own_key" ON "custom_content" USING btree ("promotion_id","category","key") WHERE origin_id is null;--> statement-breakpoint
CREATE INDEX "promotional_notifications_promotion_id_id_index" ON "promotional_notifications" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "eligibility_files_promotion_id_index" ON "eligibility_files" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "eligibility_files_one_at_a_time" ON "eligibility_files" USING btree ("promotion_id") WHERE status = 'processing';--> statement-breakpoint
CREATE INDEX "eligibilities_location_id_index" ON "eligibilities" USING btree ("location_id");--> statement-breakpoint
CREATE INDEX "eligibilities_email_index" ON "eligibilities" USING btree ("email");--> statement-breakpoint
CREATE INDEX "evaluations_evaluation_definition_id_index" ON "evaluations" USING btree ("evaluation_definition_id");--> statement-breakpoint
CREATE INDEX "files_owner_id_index" ON "files" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "follows_followee_id_index" ON "follows" USING btree ("followee_id");--> statement-breakpoint
CREATE UNIQUE INDEX "friendships_one_per_pair" ON "friendships" USING btree (least(friender_id, friendee_id),greatest(friender_id, friendee_id)) WHERE friendee_id is not null;--> statement-breakpoint
CREATE INDEX "friendships_friender_id_index" ON "friendships" USING btree ("friender_id");--> statement-breakpoint
CREATE INDEX "friendships_friendee_id_index" ON "friendships" USING btree ("friendee_id");--> statement-breakpoint
CREATE INDEX "gifts_giver_id_index" ON "gifts" USING btree ("giver_id");--> statement-breakpoint
CREATE INDEX "score_counts_promotion_id_place_points_index" ON "score_counts" USING btree ("promotion_id","place","points");--> statement-breakpoint
CREATE INDEX "standings_board" ON "standings" USING btree ("promotion_id","points" DESC NULLS FIRST,"name","user_id") WHERE is_ranked;--> statement-breakpoint
CREATE INDEX "standings_location_id_index" ON "standings" USING btree ("location_id");--> statement-breakpoint
CREATE INDEX "mail_messages_promotion_id_id_index" ON "mail_messages" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "mail_messages_user_id_index" ON "mail_messages" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "mailings_promotion_id_send_at_index" ON "mailings" USING btree ("promotion_id","send_at");--> statement-breakpoint
CREATE INDEX "conversation_members_user_id_index" ON "conversation_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "conversations_member_key_index" ON "conversations" USING btree ("member_key");--> statement-breakpoint
CREATE UNIQUE INDEX "conversations_one_per_pair" ON "conversations" USING btree ("member_key") WHERE type = 'i';--> statement-breakpoint
CREATE INDEX "notifications_key_index" ON "notifications" USING btree ("key" text_pattern_ops);--> statement-breakpoint
CREATE INDEX "rate_limits_resets_at_index" ON "rate_limits" USING btree ("resets_at");--> statement-breakpoint
CREATE INDEX "point_entries_by_day" ON "point_entries" USING btree ("user_id","recorded_on","created_at","points");--> statement-breakpoint
CREATE INDEX "scores_promotion_id_index" ON "scores" USING btree ("promotion_id");--> statement-breakpoint
CREATE INDEX "locations_promotion_id_index" ON "locations" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "promotions_one_default" ON "promotions" USING btree ("is_default") WHERE is_default;--> statement-breakpoint
CREATE INDEX "promotions_organization_id_index" ON "promotions" USING btree ("organization_id");--> statement-breakpoint
CREATE INDEX "recipe_marks_item_id_index" ON "recipe_marks" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "recipe_ratings_user_id_index" ON "recipe_ratings" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "reports_name_per_promotion" ON "reports" USING btree ("promotion_id",lower("name"));--> statement-breakpoint
CREATE INDEX "session_links_user_id_index" ON "session_links" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "session_links_asked_in_session_id_index" ON "session_links" USING btree ("asked_in_session_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_expires_at_index" ON "sessions" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "sessions_impersonator_id_index" ON "sessions" USING btree ("impersonator_id");--> statement-breakpoint
CREATE INDEX "sessions_impersonator_session_id_index" ON "sessions" USING btree ("impersonator_session_id");--> statement-breakpoint
CREATE INDEX "sign_on_trips_browser_hash_index" ON "sign_on_trips" USING btree ("browser_hash");--> statement-breakpoint
CREATE INDEX "sign_on_trips_expires_at_index" ON "sign_on_trips" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "support_requests_promotion_id_id_index" ON "support_requests" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "support_requests_user_id_index" ON "support_requests" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "team_invites_one_open" ON "team_invites" USING btree ("team_id","user_id") WHERE status = 'U';--> statement-breakpoint
CREATE UNIQUE INDEX "team_invites_one_per_address" ON "team_invites" USING btree ("email","team_id");--> statement-breakpoint
CREATE INDEX "team_invites_user_id_index" ON "team_invites" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "team_members_one_leader" ON "team_members" USING btree ("team_id") WHERE is_leader;--> statement-breakpoint
CREATE INDEX "team_members_team_id_index" ON "team_members" USING btree ("team_id");--> statement-breakpoint
CREATE UNIQUE INDEX "teams_name_per_competition" ON "teams" USING btree ("competition_id",lower("name")) WHERE status <> 2;--> statement-breakpoint
CREATE INDEX "teams_competition_id_index" ON "teams" USING btree ("competition_id");--> statement-breakpoint
CREATE INDEX "tip_marks_item_id_index" ON "tip_marks" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "account_tokens_user_id_index" ON "account_tokens" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "users_promotion_id_index" ON "users" USING btree ("promotion_id");--> statement-breakpoint
CREATE INDEX "post_likes_user_id_index" ON "post_likes" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "post_tags_user_id_index" ON "post_tags" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "posts_feed" ON "posts" USING btree ("promotion_id","wallable_type","wallable_id","created_at","id");--> statement-breakpoint
CREATE INDEX "posts_parent_post_id_index" ON "posts" USING btree ("parent_post_id");--> statement-breakpoint
CREATE UNIQUE INDEX "posts_one_for_each_work" ON "posts" USING btree ("postable_id") WHERE postable_type = 'Work';--> statement-breakpoint
CREATE INDEX "post_rank_changes_post_id_id_index" ON "post_rank_changes" USING btree ("post_id","id");--> statement-breakpoint
CREATE INDEX "work_bonuses_owned_by_id_index" ON "work_bonuses" USING btree ("owned_by_id");--> statement-breakpoint
CREATE UNIQUE INDEX "works_one_current" ON "works" USING btree ("user_id") WHERE completed_on is null;--> statement-breakpoint
CREATE INDEX "works_gallery" ON "works" USING btree ("promotion_id","posted_at") WHERE posted_at is not null;--> statement-breakpoint
CREATE INDEX "works_painting_id_index" ON "works" USING btree ("painting_id");