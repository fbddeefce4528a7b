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
ALTER TABLE "eligibility_files" ADD CONSTRAINT "eligibility_files_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "eligibility_rejections" ADD CONSTRAINT "eligibility_rejections_file_id_eligibility_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."eligibility_files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "eligibility_files_promotion_id_index" ON "eligibility_files" USING btree ("promotion_id");--> statement-breakpoint
CREATE UNIQUE INDEX "eligibility_files_one_at_a_time" ON "eligibility_files" USING btree ("promotion_id") WHERE status = 'processing';