CREATE TABLE "participation_consents" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"wording" text NOT NULL,
	"created_at" timestamp with time zone NOT NULL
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
CREATE TABLE "reminder_claims" (
	"user_id" integer NOT NULL,
	"subject" text NOT NULL,
	"sent_on" date NOT NULL,
	CONSTRAINT "reminder_claims_user_id_subject_pk" PRIMARY KEY("user_id","subject")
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
ALTER TABLE "participation_consents" ADD CONSTRAINT "participation_consents_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reminder_claims" ADD CONSTRAINT "reminder_claims_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "subscriptions" ADD CONSTRAINT "subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "notifications_key_index" ON "notifications" USING btree ("key" text_pattern_ops);