ALTER TABLE "custom_content" DROP CONSTRAINT "custom_content_promotion_id_category_key_unique";--> statement-breakpoint
ALTER TABLE "custom_content" ADD COLUMN "email_image_file_id" uuid;--> statement-breakpoint
ALTER TABLE "custom_content" ADD COLUMN "email_image_caption" text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE "custom_content" ADD CONSTRAINT "custom_content_email_image_file_id_files_id_fk" FOREIGN KEY ("email_image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "custom_content_own_key" ON "custom_content" USING btree ("promotion_id","category","key") WHERE origin_id is null;