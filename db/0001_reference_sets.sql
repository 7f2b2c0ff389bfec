CREATE TABLE "reference_sets" (
	"blob" text PRIMARY KEY NOT NULL,
	"name" text,
	"image_version" integer NOT NULL,
	"bytes" bigint NOT NULL,
	"report" text NOT NULL,
	"loaded_at" timestamp with time zone DEFAULT now() NOT NULL,
	CONSTRAINT "reference_sets_name_unique" UNIQUE("name")
);
