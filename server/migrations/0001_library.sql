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
CREATE TABLE "tip_marks" (
	"user_id" integer NOT NULL,
	"item_id" integer NOT NULL,
	"favorited_at" timestamp with time zone,
	"viewed_at" timestamp with time zone,
	CONSTRAINT "tip_marks_user_id_item_id_pk" PRIMARY KEY("user_id","item_id")
);
--> statement-breakpoint
ALTER TABLE "custom_content" ADD COLUMN "email_subject" text;--> statement-breakpoint
ALTER TABLE "recipe_marks" ADD CONSTRAINT "recipe_marks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_marks" ADD CONSTRAINT "recipe_marks_item_id_recipes_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."recipes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_ratings" ADD CONSTRAINT "recipe_ratings_recipe_id_recipes_id_fk" FOREIGN KEY ("recipe_id") REFERENCES "public"."recipes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipe_ratings" ADD CONSTRAINT "recipe_ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recipes" ADD CONSTRAINT "recipes_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_requests" ADD CONSTRAINT "support_requests_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "support_requests" ADD CONSTRAINT "support_requests_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tip_marks" ADD CONSTRAINT "tip_marks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tip_marks" ADD CONSTRAINT "tip_marks_item_id_custom_content_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."custom_content"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "recipe_marks_item_id_index" ON "recipe_marks" USING btree ("item_id");--> statement-breakpoint
CREATE INDEX "recipe_ratings_user_id_index" ON "recipe_ratings" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "support_requests_promotion_id_id_index" ON "support_requests" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "support_requests_user_id_index" ON "support_requests" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "tip_marks_item_id_index" ON "tip_marks" USING btree ("item_id");