CREATE TABLE "library_cut_offs" (
	"promotion_id" integer PRIMARY KEY NOT NULL,
	"first_waiting_id" integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE "library_cut_offs" ADD CONSTRAINT "library_cut_offs_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;