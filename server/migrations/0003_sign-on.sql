CREATE TABLE "second_factors" (
	"user_id" integer PRIMARY KEY NOT NULL,
	"secret" text NOT NULL,
	"confirmed_at" timestamp with time zone,
	"last_step" bigint DEFAULT 0 NOT NULL,
	"recovery_hashes" text[] DEFAULT '{}' NOT NULL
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
ALTER TABLE "second_factors" ADD CONSTRAINT "second_factors_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_identities" ADD CONSTRAINT "sign_on_identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_identities" ADD CONSTRAINT "sign_on_identities_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_sessions" ADD CONSTRAINT "sign_on_sessions_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_settings" ADD CONSTRAINT "sign_on_settings_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_trips" ADD CONSTRAINT "sign_on_trips_organization_id_organizations_id_fk" FOREIGN KEY ("organization_id") REFERENCES "public"."organizations"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sign_on_trips" ADD CONSTRAINT "sign_on_trips_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sso_extras" ADD CONSTRAINT "sso_extras_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "sign_on_trips_browser_hash_index" ON "sign_on_trips" USING btree ("browser_hash");--> statement-breakpoint
CREATE INDEX "sign_on_trips_expires_at_index" ON "sign_on_trips" USING btree ("expires_at");