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
ALTER TABLE "users" ADD COLUMN "activities_seen_week" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "styles_seen_week" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "custom_prompts" ADD CONSTRAINT "custom_prompts_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "custom_prompts" ADD CONSTRAINT "custom_prompts_origin_id_custom_prompts_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."custom_prompts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_answers" ADD CONSTRAINT "evaluation_answers_evaluation_id_evaluations_id_fk" FOREIGN KEY ("evaluation_id") REFERENCES "public"."evaluations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_answers" ADD CONSTRAINT "evaluation_answers_prompt_id_custom_prompts_id_fk" FOREIGN KEY ("prompt_id") REFERENCES "public"."custom_prompts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_definitions" ADD CONSTRAINT "evaluation_definitions_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_definitions" ADD CONSTRAINT "evaluation_definitions_origin_id_evaluation_definitions_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."evaluation_definitions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluation_moods" ADD CONSTRAINT "evaluation_moods_evaluation_id_evaluations_id_fk" FOREIGN KEY ("evaluation_id") REFERENCES "public"."evaluations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "evaluations" ADD CONSTRAINT "evaluations_evaluation_definition_id_evaluation_definitions_id_fk" FOREIGN KEY ("evaluation_definition_id") REFERENCES "public"."evaluation_definitions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "onboarding_steps" ADD CONSTRAINT "onboarding_steps_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "opened_forms" ADD CONSTRAINT "opened_forms_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_items" ADD CONSTRAINT "survey_items_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_items" ADD CONSTRAINT "survey_items_origin_id_survey_items_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."survey_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_ratings" ADD CONSTRAINT "survey_ratings_response_id_survey_responses_id_fk" FOREIGN KEY ("response_id") REFERENCES "public"."survey_responses"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_ratings" ADD CONSTRAINT "survey_ratings_item_id_survey_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."survey_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "survey_responses" ADD CONSTRAINT "survey_responses_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surveys" ADD CONSTRAINT "surveys_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "surveys" ADD CONSTRAINT "surveys_origin_id_surveys_id_fk" FOREIGN KEY ("origin_id") REFERENCES "public"."surveys"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "evaluations_evaluation_definition_id_index" ON "evaluations" USING btree ("evaluation_definition_id");