CREATE TABLE "video_sets" (
	"promotion_id" integer NOT NULL,
	"type" text NOT NULL,
	"video" uuid NOT NULL,
	"captions" uuid,
	"button_file_id" uuid,
	CONSTRAINT "video_sets_promotion_id_type_pk" PRIMARY KEY("promotion_id","type")
);
--> statement-breakpoint
ALTER TABLE "video_sets" ADD CONSTRAINT "video_sets_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "video_sets" ADD CONSTRAINT "video_sets_button_file_id_files_id_fk" FOREIGN KEY ("button_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;