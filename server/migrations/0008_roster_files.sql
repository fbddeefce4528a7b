ALTER TABLE "eligibilities" DROP CONSTRAINT "eligibilities_promotion_id_identifier_unique";--> statement-breakpoint
ALTER TABLE "eligibilities" ADD COLUMN "match_key" text GENERATED ALWAYS AS (lower(identifier collate "C")) STORED NOT NULL;--> statement-breakpoint
CREATE INDEX "eligibilities_email_index" ON "eligibilities" USING btree ("email");--> statement-breakpoint
ALTER TABLE "eligibilities" ADD CONSTRAINT "eligibilities_promotion_id_match_key_unique" UNIQUE("promotion_id","match_key");