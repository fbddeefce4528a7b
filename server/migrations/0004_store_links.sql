ALTER TABLE "promotions" ADD COLUMN "android_app_link" text;--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "ios_app_link" text;