CREATE SEQUENCE "public"."distinct_sets" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1;--> statement-breakpoint
CREATE TABLE "api_keys" (
	"id" text PRIMARY KEY NOT NULL,
	"hash" text NOT NULL,
	"grant" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "api_keys_hash_unique" UNIQUE("hash")
);
--> statement-breakpoint
CREATE TABLE "collections" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "collections_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"settings" text NOT NULL,
	"generation" integer NOT NULL,
	"model_version" integer DEFAULT 0 NOT NULL,
	"last_change" bigint DEFAULT 0 NOT NULL,
	"last_record" integer DEFAULT 0 NOT NULL,
	"last_entity" integer DEFAULT 0 NOT NULL,
	"record_count" integer DEFAULT 0 NOT NULL,
	"entity_count" integer DEFAULT 0 NOT NULL,
	"has_erasures" boolean DEFAULT false NOT NULL,
	CONSTRAINT "collections_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "generations" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "generations_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"collection_id" integer NOT NULL,
	"indexing" text NOT NULL,
	"retired_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "models" (
	"collection_id" integer NOT NULL,
	"version" integer NOT NULL,
	"model" text NOT NULL,
	"fitted" boolean NOT NULL,
	"note" text NOT NULL,
	"record_count" integer NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "models_collection_id_version_pk" PRIMARY KEY("collection_id","version")
);
--> statement-breakpoint
CREATE TABLE "decisions" (
	"uid" bigint PRIMARY KEY NOT NULL,
	"collection_id" integer NOT NULL,
	"kind" text NOT NULL,
	"record_uids" bigint[] NOT NULL,
	"edges" text NOT NULL,
	"note" text,
	"actor" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"undone_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "pins" (
	"record_uid" bigint NOT NULL,
	"slot" text NOT NULL,
	"collection_id" integer NOT NULL,
	"values" text NOT NULL,
	"at" timestamp with time zone NOT NULL,
	CONSTRAINT "pins_record_uid_slot_pk" PRIMARY KEY("record_uid","slot")
);
--> statement-breakpoint
CREATE TABLE "job_slices" (
	"job_id" text NOT NULL,
	"part" text NOT NULL,
	"first_row" integer NOT NULL,
	"packed" "bytea" NOT NULL,
	"mentions" bigint[] NOT NULL,
	CONSTRAINT "job_slices_job_id_part_first_row_pk" PRIMARY KEY("job_id","part","first_row")
);
--> statement-breakpoint
CREATE TABLE "jobs" (
	"id" text PRIMARY KEY NOT NULL,
	"collection_id" integer NOT NULL,
	"collection" text NOT NULL,
	"kind" text NOT NULL,
	"writes" boolean NOT NULL,
	"state" text NOT NULL,
	"owner_key" text NOT NULL,
	"actor" text NOT NULL,
	"system" text,
	"options" text NOT NULL,
	"file" text,
	"phase" text,
	"progress" double precision DEFAULT 0 NOT NULL,
	"expected_at" timestamp with time zone,
	"checkpoint" text,
	"summary" text,
	"report" text,
	"error" text,
	"holder" text,
	"lease_until" timestamp with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"erased" bigint[] DEFAULT '{}' NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"started_at" timestamp with time zone,
	"finished_at" timestamp with time zone,
	"expires_at" timestamp with time zone,
	"has_expired" boolean DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE TABLE "knowledge_bases" (
	"name" text PRIMARY KEY NOT NULL,
	"draft" text NOT NULL,
	"draft_tag" text NOT NULL,
	"draft_parent" text,
	"editors" text NOT NULL,
	"updated_at" timestamp with time zone NOT NULL,
	"version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "knowledge_versions" (
	"id" integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "knowledge_versions_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1 CACHE 1),
	"name" text NOT NULL,
	"version" integer NOT NULL,
	"document" text NOT NULL,
	"tag" text NOT NULL,
	"extends" text,
	"merged" text NOT NULL,
	"note" text NOT NULL,
	"actor" text NOT NULL,
	"published_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "knowledge_versions_name_version_unique" UNIQUE("name","version")
);
--> statement-breakpoint
CREATE TABLE "outside_services" (
	"name" text NOT NULL,
	"domain" text NOT NULL,
	"service" text NOT NULL,
	CONSTRAINT "outside_services_name_domain_pk" PRIMARY KEY("name","domain")
);
--> statement-breakpoint
CREATE TABLE "changes" (
	"uid" bigint PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"record_number" integer NOT NULL,
	"record_id" text,
	"entity_uid" bigint NOT NULL,
	"former_entity_uid" bigint,
	"at" timestamp with time zone NOT NULL,
	"actor" text NOT NULL,
	"reason" text NOT NULL,
	"model_version" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "erased_ids" (
	"hash" text PRIMARY KEY NOT NULL
);
--> statement-breakpoint
CREATE TABLE "possible_pairs" (
	"a_uid" bigint NOT NULL,
	"b_uid" bigint NOT NULL,
	"weight" double precision NOT NULL,
	CONSTRAINT "possible_pairs_a_uid_b_uid_pk" PRIMARY KEY("a_uid","b_uid")
);
--> statement-breakpoint
CREATE TABLE "record_features" (
	"uid" bigint PRIMARY KEY NOT NULL,
	"features" "bytea" NOT NULL,
	"keys" bigint[] NOT NULL
);
--> statement-breakpoint
CREATE TABLE "records" (
	"uid" bigint PRIMARY KEY NOT NULL,
	"collection_id" integer NOT NULL,
	"id" text NOT NULL,
	"entity_uid" bigint NOT NULL,
	"source" text NOT NULL,
	"options" text,
	"record" text NOT NULL,
	"verdict" text NOT NULL,
	"system" text,
	"observed_at" timestamp with time zone,
	"updated_at" timestamp with time zone NOT NULL,
	"seen_at" timestamp with time zone,
	"revision" bigint NOT NULL,
	"owner_key" text NOT NULL,
	"distinct_set" integer NOT NULL,
	"same_as" integer[],
	"different_from" integer[]
);
--> statement-breakpoint
CREATE TABLE "replies" (
	"slot" text PRIMARY KEY NOT NULL,
	"collection_id" integer NOT NULL,
	"request_hash" text NOT NULL,
	"reply" text NOT NULL,
	"record_numbers" integer[] NOT NULL,
	"expires_at" timestamp with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "retired_entities" (
	"uid" bigint PRIMARY KEY NOT NULL,
	"successor_uid" bigint NOT NULL
);
--> statement-breakpoint
CREATE TABLE "reference_sets" (
	"blob" text PRIMARY KEY NOT NULL,
	"name" text,
	"image_version" integer NOT NULL,
	"bytes" bigint NOT NULL,
	"report" text NOT NULL,
	"loaded_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "reference_sets_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "counts" (
	"collection_id" integer NOT NULL,
	"grain" integer NOT NULL,
	"start" bigint NOT NULL,
	"measure" text NOT NULL,
	"key_id" text NOT NULL,
	"value" text NOT NULL,
	"count" bigint NOT NULL,
	CONSTRAINT "counts_collection_id_grain_start_measure_key_id_value_pk" PRIMARY KEY("collection_id","grain","start","measure","key_id","value")
);
--> statement-breakpoint
CREATE TABLE "blob_chunks" (
	"blob" text NOT NULL,
	"position" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "blob_chunks_blob_position_pk" PRIMARY KEY("blob","position")
);
--> statement-breakpoint
CREATE TABLE "facts" (
	"name" text PRIMARY KEY NOT NULL,
	"value" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "leases" (
	"duty" text PRIMARY KEY NOT NULL,
	"holder" text NOT NULL,
	"until" timestamp with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "decisions" ADD CONSTRAINT "decisions_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pins" ADD CONSTRAINT "pins_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "job_slices" ADD CONSTRAINT "job_slices_job_id_jobs_id_fk" FOREIGN KEY ("job_id") REFERENCES "public"."jobs"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "jobs" ADD CONSTRAINT "jobs_collection_id_collections_id_fk" FOREIGN KEY ("collection_id") REFERENCES "public"."collections"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "knowledge_versions" ADD CONSTRAINT "knowledge_versions_name_knowledge_bases_name_fk" FOREIGN KEY ("name") REFERENCES "public"."knowledge_bases"("name") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outside_services" ADD CONSTRAINT "outside_services_name_knowledge_bases_name_fk" FOREIGN KEY ("name") REFERENCES "public"."knowledge_bases"("name") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "decisions_by_record" ON "decisions" USING gin ("record_uids");--> statement-breakpoint
CREATE INDEX "jobs_by_state" ON "jobs" USING btree ("state","created_at");--> statement-breakpoint
CREATE INDEX "jobs_by_collection" ON "jobs" USING btree ("collection_id");--> statement-breakpoint
CREATE INDEX "jobs_by_age" ON "jobs" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "changes_by_entity" ON "changes" USING btree ("entity_uid");--> statement-breakpoint
CREATE INDEX "changes_by_former_entity" ON "changes" USING btree ("former_entity_uid") WHERE "changes"."former_entity_uid" is not null;--> statement-breakpoint
CREATE INDEX "possible_pairs_by_b" ON "possible_pairs" USING btree ("b_uid");--> statement-breakpoint
CREATE UNIQUE INDEX "records_by_id" ON "records" USING btree ("id","collection_id");--> statement-breakpoint
CREATE INDEX "records_by_entity" ON "records" USING btree ("entity_uid");--> statement-breakpoint
CREATE INDEX "records_flagged" ON "records" USING btree ("uid") WHERE "records"."verdict" <> 'accept';--> statement-breakpoint
CREATE INDEX "replies_by_expiry" ON "replies" USING btree ("expires_at");--> statement-breakpoint
CREATE INDEX "replies_by_record" ON "replies" USING gin ("record_numbers");