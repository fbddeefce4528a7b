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
ALTER TABLE "reports" ADD CONSTRAINT "reports_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "reports_name_per_promotion" ON "reports" USING btree ("promotion_id",lower("name"));