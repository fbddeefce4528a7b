CREATE TABLE "gallery_exports" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "gallery_exports_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"parts" integer DEFAULT 0 NOT NULL,
	"last_work_id" integer DEFAULT 0 NOT NULL,
	"mailed_at" timestamp with time zone,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "promotional_notifications" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "promotional_notifications_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"message" text NOT NULL,
	"recipient_count" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mailings" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "mailings_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"promotion_id" integer NOT NULL,
	"sender_id" integer,
	"location_ids" integer[],
	"created_at" timestamp with time zone NOT NULL,
	"subject" text NOT NULL,
	"body" text NOT NULL,
	"delivery_method" text NOT NULL,
	"recipients" text NOT NULL,
	"filters" jsonb NOT NULL,
	"send_at" timestamp with time zone NOT NULL,
	"status" text DEFAULT 'queued' NOT NULL,
	"sent_count" integer DEFAULT 0 NOT NULL,
	"sent_up_to" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE TABLE "socket_io_attachments" (
	"id" bigserial PRIMARY KEY NOT NULL,
	"payload" "bytea" NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
ALTER TABLE "organizations" ADD COLUMN "is_staywell" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "wall_label_plural" text DEFAULT 'Walls' NOT NULL;--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "attraction_label" text DEFAULT 'Attraction' NOT NULL;--> statement-breakpoint
ALTER TABLE "promotions" ADD COLUMN "attraction_label_plural" text DEFAULT 'Attractions' NOT NULL;--> statement-breakpoint
ALTER TABLE "gallery_exports" ADD CONSTRAINT "gallery_exports_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "gallery_exports" ADD CONSTRAINT "gallery_exports_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotional_notifications" ADD CONSTRAINT "promotional_notifications_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "promotional_notifications" ADD CONSTRAINT "promotional_notifications_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailings" ADD CONSTRAINT "mailings_promotion_id_promotions_id_fk" FOREIGN KEY ("promotion_id") REFERENCES "public"."promotions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailings" ADD CONSTRAINT "mailings_sender_id_users_id_fk" FOREIGN KEY ("sender_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "promotional_notifications_promotion_id_id_index" ON "promotional_notifications" USING btree ("promotion_id","id");--> statement-breakpoint
CREATE INDEX "mailings_promotion_id_send_at_index" ON "mailings" USING btree ("promotion_id","send_at");