ALTER TABLE "badges" DROP CONSTRAINT "badges_name_per_promotion";--> statement-breakpoint
ALTER TABLE "badges" ADD COLUMN "image_file_id" uuid;--> statement-breakpoint
ALTER TABLE "badges" ADD CONSTRAINT "badges_image_file_id_files_id_fk" FOREIGN KEY ("image_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;