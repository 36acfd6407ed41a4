SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.registry_guard_closing() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF OLD.valid_to IS NOT NULL OR NEW.valid_to IS DISTINCT FROM (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR to_jsonb(NEW) - 'valid_to' <> to_jsonb(OLD) - 'valid_to' THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_guard_opening() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF EXISTS (SELECT FROM opened WHERE valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log)) THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_guard_revision() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF NEW.revision <> (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_refuse() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF TRUE THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.blobs (
    sha256 text NOT NULL COLLATE pg_catalog."C",
    compressed bytea NOT NULL
);
CREATE TABLE public.chip_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    folded_name text NOT NULL COLLATE pg_catalog."C",
    provenance text NOT NULL COLLATE pg_catalog."C",
    tflops_peak double precision NOT NULL,
    tflops_fp8 double precision,
    tflops_nvfp4 double precision,
    bw_peak_tb_s double precision NOT NULL,
    memory_gib double precision NOT NULL,
    intra_node_bw_gb_s double precision NOT NULL,
    sm_count bigint NOT NULL,
    compute_capability text COLLATE pg_catalog."C",
    gpus_per_node bigint,
    gpus_per_rack bigint,
    intra_rack_bw_gb_s double precision,
    tflops_peak_label text COLLATE pg_catalog."C",
    tflops_fp8_label text COLLATE pg_catalog."C",
    tflops_nvfp4_label text COLLATE pg_catalog."C",
    bw_peak_tb_s_label text COLLATE pg_catalog."C",
    intra_node_bw_gb_s_label text COLLATE pg_catalog."C",
    intra_rack_bw_gb_s_label text COLLATE pg_catalog."C",
    memory_gib_label text COLLATE pg_catalog."C",
    sm_count_label text COLLATE pg_catalog."C",
    gpus_per_node_label text COLLATE pg_catalog."C",
    gpus_per_rack_label text COLLATE pg_catalog."C",
    compute_capability_label text COLLATE pg_catalog."C",
    CONSTRAINT ck_chip_versions_bw_peak_tb_s CHECK (((bw_peak_tb_s > (0)::double precision) AND ((bw_peak_tb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (bw_peak_tb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_bw_peak_tb_s_label CHECK (((bw_peak_tb_s_label = 'datasheet'::text) OR (bw_peak_tb_s_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_compute_capability_label CHECK (((compute_capability_label = 'datasheet'::text) OR (compute_capability_label = 'published'::text) OR (substr(compute_capability_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_fp8_above_peak CHECK ((tflops_fp8 > tflops_peak)),
    CONSTRAINT ck_chip_versions_gpus_per_node CHECK (((gpus_per_node > 0) AND (((gpus_per_node)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_node)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_gpus_per_node_label CHECK (((gpus_per_node_label = 'datasheet'::text) OR (gpus_per_node_label = 'published'::text) OR (substr(gpus_per_node_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_gpus_per_rack CHECK (((gpus_per_rack > 0) AND (((gpus_per_rack)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_rack)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_gpus_per_rack_label CHECK (((gpus_per_rack_label = 'datasheet'::text) OR (gpus_per_rack_label = 'published'::text) OR (substr(gpus_per_rack_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_intra_node_bw_gb_s CHECK (((intra_node_bw_gb_s > (0)::double precision) AND ((intra_node_bw_gb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (intra_node_bw_gb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_intra_node_bw_gb_s_label CHECK (((intra_node_bw_gb_s_label = 'datasheet'::text) OR (intra_node_bw_gb_s_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s CHECK (((intra_rack_bw_gb_s > (0)::double precision) AND ((intra_rack_bw_gb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (intra_rack_bw_gb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s_label CHECK (((intra_rack_bw_gb_s_label = 'datasheet'::text) OR (intra_rack_bw_gb_s_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_memory_gib CHECK (((memory_gib > (0)::double precision) AND ((memory_gib >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (memory_gib <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_memory_gib_label CHECK (((memory_gib_label = 'datasheet'::text) OR (memory_gib_label = 'published'::text) OR (substr(memory_gib_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_provenance CHECK (((provenance = 'vendor_spec'::text) OR (provenance = 'derived'::text))),
    CONSTRAINT ck_chip_versions_rack_size CHECK (((intra_rack_bw_gb_s IS NULL) OR (gpus_per_rack IS NOT NULL))),
    CONSTRAINT ck_chip_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_chip_versions_sm_count CHECK (((sm_count > 0) AND (((sm_count)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((sm_count)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_sm_count_label CHECK (((sm_count_label = 'datasheet'::text) OR (sm_count_label = 'published'::text) OR (substr(sm_count_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_tflops_fp8 CHECK (((tflops_fp8 > (0)::double precision) AND ((tflops_fp8 >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_fp8 <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_fp8_label CHECK (((tflops_fp8_label = 'datasheet'::text) OR (tflops_fp8_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_tflops_nvfp4 CHECK (((tflops_nvfp4 > (0)::double precision) AND ((tflops_nvfp4 >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_nvfp4 <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_nvfp4_label CHECK (((tflops_nvfp4_label = 'datasheet'::text) OR (tflops_nvfp4_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_tflops_peak CHECK (((tflops_peak > (0)::double precision) AND ((tflops_peak >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_peak <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_peak_label CHECK (((tflops_peak_label = 'datasheet'::text) OR (tflops_peak_label = 'published'::text))),
    CONSTRAINT ck_chip_versions_whole_nodes CHECK ((((gpus_per_rack / gpus_per_node) * gpus_per_node) = gpus_per_rack))
);
CREATE TABLE public.coefficient_hardware (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    hardware text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_coefficient_hardware_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE TABLE public.coefficient_positions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    "position" bigint NOT NULL,
    CONSTRAINT ck_coefficient_positions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE TABLE public.coefficient_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    set_name text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    scope text NOT NULL COLLATE pg_catalog."C",
    value double precision NOT NULL,
    units text NOT NULL COLLATE pg_catalog."C",
    method text NOT NULL COLLATE pg_catalog."C",
    fitted boolean NOT NULL,
    ci95_low double precision,
    ci95_high double precision,
    sources text COLLATE pg_catalog."C",
    rationale text COLLATE pg_catalog."C",
    copied_from text COLLATE pg_catalog."C",
    supersedes text COLLATE pg_catalog."C",
    validated text COLLATE pg_catalog."C",
    unsupported text COLLATE pg_catalog."C",
    evidenced boolean NOT NULL,
    CONSTRAINT ck_coefficient_versions_ci95 CHECK ((((ci95_low IS NULL) = (ci95_high IS NULL)) AND ((value >= ci95_low) AND (value <= ci95_high)))),
    CONSTRAINT ck_coefficient_versions_copied_from CHECK (((method <> 'copied'::text) OR (copied_from IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_evidenced CHECK ((evidenced = ((method = 'measured'::text) OR (method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text)))),
    CONSTRAINT ck_coefficient_versions_fitted CHECK (((fitted = false) OR (method = 'measured'::text) OR (method = 'calibrated'::text))),
    CONSTRAINT ck_coefficient_versions_method CHECK (((method = 'measured'::text) OR (method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text) OR (method = 'copied'::text) OR (method = 'assumed'::text) OR (method = 'not_charged'::text))),
    CONSTRAINT ck_coefficient_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_coefficient_versions_rationale CHECK (((method = 'measured'::text) OR (rationale IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_sources CHECK (((NOT ((method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text))) OR (sources IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_units CHECK (((units = 'dimensionless'::text) OR (units = 'us_per_layer'::text) OR (units = 'us_per_request'::text) OR (units = 'us_per_step'::text) OR (units = 'us_per_hop'::text) OR (units = 'us_per_load'::text) OR (units = 'us_per_transfer'::text) OR (units = 'us_per_token'::text) OR (units = 'bytes_per_us'::text) OR (units = 'bytes_per_rank'::text) OR (units = 'tokens'::text) OR (units = 'sm_count'::text))),
    CONSTRAINT ck_coefficient_versions_validated CHECK (((method <> 'calibrated'::text) OR (validated IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_value CHECK ((((value >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (value <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) AND ((value = (0)::double precision) = (method = 'not_charged'::text))))
);
CREATE TABLE public.revision_log (
    revision integer NOT NULL,
    changed_at text NOT NULL COLLATE pg_catalog."C",
    authored_at text NOT NULL COLLATE pg_catalog."C",
    recorded_at text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C",
    message text NOT NULL COLLATE pg_catalog."C",
    git_commit text COLLATE pg_catalog."C",
    git_dirty boolean,
    action text NOT NULL COLLATE pg_catalog."C",
    git_source text COLLATE pg_catalog."C",
    recipe bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE VIEW public.chip_coefficients AS
 SELECT chip_versions.name AS chip,
    coefficient_versions.id,
    coefficient_versions.set_name,
    coefficient_versions.name,
    coefficient_versions.scope,
    coefficient_versions.value,
    coefficient_versions.units,
    coefficient_versions.method,
    coefficient_versions.fitted,
    coefficient_versions.evidenced,
    coefficient_versions.ci95_low,
    coefficient_versions.ci95_high,
    coefficient_versions.rationale,
    coefficient_versions.copied_from,
    coefficient_versions.supersedes,
    ( SELECT coefficient_positions."position"
           FROM public.coefficient_positions
          WHERE ((coefficient_positions.id = coefficient_versions.id) AND (coefficient_positions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(coefficient_positions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))) AS "position",
    coefficient_versions.valid_from AS revision
   FROM ((public.chip_versions
     JOIN public.coefficient_hardware ON (((coefficient_hardware.hardware = chip_versions.folded_name) AND (coefficient_hardware.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_hardware.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
     JOIN public.coefficient_versions ON (((coefficient_versions.id = coefficient_hardware.id) AND (coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))
UNION ALL
 SELECT chip_versions.name AS chip,
    coefficient_versions.id,
    coefficient_versions.set_name,
    coefficient_versions.name,
    coefficient_versions.scope,
    coefficient_versions.value,
    coefficient_versions.units,
    coefficient_versions.method,
    coefficient_versions.fitted,
    coefficient_versions.evidenced,
    coefficient_versions.ci95_low,
    coefficient_versions.ci95_high,
    coefficient_versions.rationale,
    coefficient_versions.copied_from,
    coefficient_versions.supersedes,
    ( SELECT coefficient_positions."position"
           FROM public.coefficient_positions
          WHERE ((coefficient_positions.id = coefficient_versions.id) AND (coefficient_positions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(coefficient_positions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))) AS "position",
    coefficient_versions.valid_from AS revision
   FROM ((public.chip_versions
     JOIN public.coefficient_hardware ON (((coefficient_hardware.hardware = ''::text) AND (coefficient_hardware.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_hardware.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
     JOIN public.coefficient_versions ON (((coefficient_versions.id = coefficient_hardware.id) AND (coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.fabric_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    provenance text NOT NULL COLLATE pg_catalog."C",
    inter_node_bw_gb_s double precision NOT NULL,
    rdma boolean,
    inter_node_bw_gb_s_label text COLLATE pg_catalog."C",
    rdma_label text COLLATE pg_catalog."C",
    CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s CHECK (((inter_node_bw_gb_s > (0)::double precision) AND ((inter_node_bw_gb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (inter_node_bw_gb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s_label CHECK (((inter_node_bw_gb_s_label = 'datasheet'::text) OR (inter_node_bw_gb_s_label = 'published'::text))),
    CONSTRAINT ck_fabric_versions_provenance CHECK (((provenance = 'vendor_spec'::text) OR (provenance = 'derived'::text))),
    CONSTRAINT ck_fabric_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_fabric_versions_rdma_label CHECK (((rdma_label = 'datasheet'::text) OR (rdma_label = 'published'::text)))
);
CREATE VIEW public.chip_fabrics AS
 SELECT chip_versions.name AS chip,
    fabric_versions.name AS fabric,
    chip_versions.intra_node_bw_gb_s,
    fabric_versions.inter_node_bw_gb_s,
    fabric_versions.rdma,
    (chip_versions.intra_node_bw_gb_s / fabric_versions.inter_node_bw_gb_s) AS intra_to_inter_ratio
   FROM (public.chip_versions
     JOIN public.fabric_versions ON (((fabric_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(fabric_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.chip_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (older.row_id IS NULL) THEN 'added'::text
            ELSE 'changed'::text
        END AS change,
    newer.name,
    newer.provenance,
    newer.tflops_peak,
    newer.tflops_fp8,
    newer.tflops_nvfp4,
    newer.bw_peak_tb_s,
    newer.memory_gib,
    newer.intra_node_bw_gb_s,
    newer.sm_count,
    newer.compute_capability,
    newer.gpus_per_node,
    newer.gpus_per_rack,
    newer.intra_rack_bw_gb_s,
    NULLIF(substr(((((
        CASE
            WHEN (substr(newer.compute_capability_label, 1, 9) = 'measured:'::text) THEN ',ComputeCapability'::text
            ELSE ''::text
        END ||
        CASE
            WHEN (substr(newer.gpus_per_node_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerNode'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.gpus_per_rack_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerRack'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.memory_gib_label, 1, 9) = 'measured:'::text) THEN ',MemoryGiB'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.sm_count_label, 1, 9) = 'measured:'::text) THEN ',SMCount'::text
            ELSE ''::text
        END), 2), ''::text) AS measured_keys
   FROM ((public.chip_versions newer
     JOIN public.revision_log ON ((revision_log.revision = newer.valid_from)))
     LEFT JOIN public.chip_versions older ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    older.name,
    newer.provenance,
    newer.tflops_peak,
    newer.tflops_fp8,
    newer.tflops_nvfp4,
    newer.bw_peak_tb_s,
    newer.memory_gib,
    newer.intra_node_bw_gb_s,
    newer.sm_count,
    newer.compute_capability,
    newer.gpus_per_node,
    newer.gpus_per_rack,
    newer.intra_rack_bw_gb_s,
    NULLIF(substr(((((
        CASE
            WHEN (substr(newer.compute_capability_label, 1, 9) = 'measured:'::text) THEN ',ComputeCapability'::text
            ELSE ''::text
        END ||
        CASE
            WHEN (substr(newer.gpus_per_node_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerNode'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.gpus_per_rack_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerRack'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.memory_gib_label, 1, 9) = 'measured:'::text) THEN ',MemoryGiB'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(newer.sm_count_label, 1, 9) = 'measured:'::text) THEN ',SMCount'::text
            ELSE ''::text
        END), 2), ''::text) AS measured_keys
   FROM ((public.chip_versions older
     JOIN public.revision_log ON ((revision_log.revision = older.valid_to)))
     LEFT JOIN public.chip_versions newer ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (newer.row_id IS NULL))
  ORDER BY 1;
CREATE VIEW public.chips AS
 SELECT chip_versions.name,
    chip_versions.provenance,
    chip_versions.tflops_peak,
    chip_versions.tflops_fp8,
    chip_versions.tflops_nvfp4,
    chip_versions.bw_peak_tb_s,
    chip_versions.memory_gib,
    chip_versions.intra_node_bw_gb_s,
    chip_versions.sm_count,
    chip_versions.compute_capability,
    chip_versions.gpus_per_node,
    chip_versions.gpus_per_rack,
    chip_versions.intra_rack_bw_gb_s,
    NULLIF(substr(((((
        CASE
            WHEN (substr(chip_versions.compute_capability_label, 1, 9) = 'measured:'::text) THEN ',ComputeCapability'::text
            ELSE ''::text
        END ||
        CASE
            WHEN (substr(chip_versions.gpus_per_node_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerNode'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(chip_versions.gpus_per_rack_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerRack'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(chip_versions.memory_gib_label, 1, 9) = 'measured:'::text) THEN ',MemoryGiB'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(chip_versions.sm_count_label, 1, 9) = 'measured:'::text) THEN ',SMCount'::text
            ELSE ''::text
        END), 2), ''::text) AS measured_keys,
    chip_versions.valid_from AS revision
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.coefficient_moves (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    move text NOT NULL COLLATE pg_catalog."C",
    previous_id text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_coefficient_moves_move CHECK (((move = 'rescoped'::text) OR (move = 'reordered'::text))),
    CONSTRAINT ck_coefficient_moves_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.coefficient_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (older.row_id IS NULL) THEN 'added'::text
            ELSE 'changed'::text
        END AS change,
    newer.set_name,
    newer.name,
    newer.scope,
    newer.value,
    older.value AS previous_value,
    newer.units,
    older.units AS previous_units,
    newer.method,
    older.method AS previous_method,
    newer.fitted,
    newer.ci95_low,
    newer.ci95_high,
    newer.rationale,
    newer.sources,
    newer.id,
    older.scope AS previous_scope
   FROM (((public.coefficient_versions newer
     JOIN public.revision_log ON ((revision_log.revision = newer.valid_from)))
     LEFT JOIN public.coefficient_moves ON (((coefficient_moves.move = 'rescoped'::text) AND (coefficient_moves.valid_from = revision_log.revision) AND (coefficient_moves.id = newer.id))))
     LEFT JOIN public.coefficient_versions older ON (((older.id = COALESCE(coefficient_moves.previous_id, newer.id)) AND ((older.valid_to + 0) = newer.valid_from))))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    older.set_name,
    older.name,
    older.scope,
    newer.value,
    older.value AS previous_value,
    newer.units,
    older.units AS previous_units,
    newer.method,
    older.method AS previous_method,
    newer.fitted,
    newer.ci95_low,
    newer.ci95_high,
    newer.rationale,
    newer.sources,
    older.id,
    older.scope AS previous_scope
   FROM (((public.coefficient_versions older
     JOIN public.revision_log ON ((revision_log.revision = older.valid_to)))
     LEFT JOIN public.coefficient_moves ON (((coefficient_moves.move = 'rescoped'::text) AND (coefficient_moves.valid_from = revision_log.revision) AND (coefficient_moves.previous_id = older.id))))
     LEFT JOIN public.coefficient_versions newer ON (((newer.id = older.id) AND (newer.valid_from = older.valid_to))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (newer.row_id IS NULL) AND (coefficient_moves.row_id IS NULL))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'reordered'::text AS change,
    newer.set_name,
    newer.name,
    newer.scope,
    newer.value,
    newer.value AS previous_value,
    newer.units,
    newer.units AS previous_units,
    newer.method,
    newer.method AS previous_method,
    newer.fitted,
    newer.ci95_low,
    newer.ci95_high,
    newer.rationale,
    newer.sources,
    newer.id,
    newer.scope AS previous_scope
   FROM ((public.coefficient_moves
     JOIN public.revision_log ON ((revision_log.revision = coefficient_moves.valid_from)))
     JOIN public.coefficient_versions newer ON (((newer.id = coefficient_moves.id) AND (newer.valid_from <= coefficient_moves.valid_from) AND (COALESCE(newer.valid_to, 2147483647) > coefficient_moves.valid_from))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (coefficient_moves.move = 'reordered'::text))
  ORDER BY 1;
CREATE VIEW public.coefficient_scopes AS
 SELECT coefficient_versions.id AS coefficient_id,
    dimension.key AS dimension,
    item.value
   FROM ((public.coefficient_versions
     JOIN LATERAL json_each((coefficient_versions.scope)::json) dimension(key, value) ON (true))
     JOIN LATERAL json_array_elements_text(dimension.value) item(value) ON (true))
  WHERE ((coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.coefficient_sources AS
 SELECT coefficient_versions.id AS coefficient_id,
    ((item.value)::json ->> 'kind'::text) AS kind,
    ((item.value)::json ->> 'cite'::text) AS cite,
    ((item.value)::json ->> 'role'::text) AS role
   FROM (public.coefficient_versions
     JOIN LATERAL json_array_elements_text((coefficient_versions.sources)::json) item(value) ON (true))
  WHERE ((coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.coefficients AS
 SELECT coefficient_versions.id,
    coefficient_versions.set_name,
    coefficient_versions.name,
    coefficient_versions.scope,
    coefficient_versions.value,
    coefficient_versions.units,
    coefficient_versions.method,
    coefficient_versions.fitted,
    coefficient_versions.evidenced,
    coefficient_versions.ci95_low,
    coefficient_versions.ci95_high,
    coefficient_versions.rationale,
    coefficient_versions.copied_from,
    coefficient_versions.supersedes,
    ( SELECT coefficient_positions."position"
           FROM public.coefficient_positions
          WHERE ((coefficient_positions.id = coefficient_versions.id) AND (coefficient_positions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(coefficient_positions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))) AS "position",
    coefficient_versions.valid_from AS revision
   FROM public.coefficient_versions
  WHERE ((coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.storage_class_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    read_bandwidth_mb_s double precision NOT NULL,
    write_bandwidth_mb_s double precision NOT NULL,
    base_latency_us double precision NOT NULL,
    CONSTRAINT ck_storage_class_versions_base_latency_us CHECK (((base_latency_us > (0)::double precision) AND ((base_latency_us >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (base_latency_us <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_storage_class_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_storage_class_versions_read_bandwidth_mb_s CHECK (((read_bandwidth_mb_s > (0)::double precision) AND ((read_bandwidth_mb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (read_bandwidth_mb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_storage_class_versions_write_bandwidth_mb_s CHECK (((write_bandwidth_mb_s > (0)::double precision) AND ((write_bandwidth_mb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (write_bandwidth_mb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))))
);
CREATE VIEW public.datasheet_figures AS
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'TFlopsPeak'::text AS key,
    chip_versions.tflops_peak AS value,
    'TFLOP/s'::text AS unit,
    COALESCE(chip_versions.tflops_peak_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.tflops_peak IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'TFlopsFP8'::text AS key,
    chip_versions.tflops_fp8 AS value,
    'TFLOP/s'::text AS unit,
    COALESCE(chip_versions.tflops_fp8_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.tflops_fp8 IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'TFlopsNVFP4'::text AS key,
    chip_versions.tflops_nvfp4 AS value,
    'TFLOP/s'::text AS unit,
    COALESCE(chip_versions.tflops_nvfp4_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.tflops_nvfp4 IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'BwPeakTBs'::text AS key,
    chip_versions.bw_peak_tb_s AS value,
    'TB/s'::text AS unit,
    COALESCE(chip_versions.bw_peak_tb_s_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.bw_peak_tb_s IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'MemoryGiB'::text AS key,
    chip_versions.memory_gib AS value,
    'GiB'::text AS unit,
    COALESCE(chip_versions.memory_gib_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.memory_gib IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'IntraNodeBwGBps'::text AS key,
    chip_versions.intra_node_bw_gb_s AS value,
    'GB/s'::text AS unit,
    COALESCE(chip_versions.intra_node_bw_gb_s_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.intra_node_bw_gb_s IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'SMCount'::text AS key,
    (chip_versions.sm_count)::double precision AS value,
    'SMs'::text AS unit,
    COALESCE(chip_versions.sm_count_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.sm_count IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'GPUsPerNode'::text AS key,
    (chip_versions.gpus_per_node)::double precision AS value,
    'GPUs'::text AS unit,
    COALESCE(chip_versions.gpus_per_node_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.gpus_per_node IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'GPUsPerRack'::text AS key,
    (chip_versions.gpus_per_rack)::double precision AS value,
    'GPUs'::text AS unit,
    COALESCE(chip_versions.gpus_per_rack_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.gpus_per_rack IS NOT NULL))
UNION ALL
 SELECT 'chip'::text AS kind,
    chip_versions.name,
    'IntraRackBwGBps'::text AS key,
    chip_versions.intra_rack_bw_gb_s AS value,
    'GB/s'::text AS unit,
    COALESCE(chip_versions.intra_rack_bw_gb_s_label, chip_versions.provenance) AS provenance
   FROM public.chip_versions
  WHERE ((chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (chip_versions.intra_rack_bw_gb_s IS NOT NULL))
UNION ALL
 SELECT 'fabric'::text AS kind,
    fabric_versions.name,
    'InterNodeBwGBps'::text AS key,
    fabric_versions.inter_node_bw_gb_s AS value,
    'GB/s'::text AS unit,
    COALESCE(fabric_versions.inter_node_bw_gb_s_label, fabric_versions.provenance) AS provenance
   FROM public.fabric_versions
  WHERE ((fabric_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(fabric_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (fabric_versions.inter_node_bw_gb_s IS NOT NULL))
UNION ALL
 SELECT 'storage'::text AS kind,
    storage_class_versions.name,
    'read_bandwidth_mb_s'::text AS key,
    storage_class_versions.read_bandwidth_mb_s AS value,
    'MB/s'::text AS unit,
    'datasheet'::text AS provenance
   FROM public.storage_class_versions
  WHERE ((storage_class_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(storage_class_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (storage_class_versions.read_bandwidth_mb_s IS NOT NULL))
UNION ALL
 SELECT 'storage'::text AS kind,
    storage_class_versions.name,
    'write_bandwidth_mb_s'::text AS key,
    storage_class_versions.write_bandwidth_mb_s AS value,
    'MB/s'::text AS unit,
    'datasheet'::text AS provenance
   FROM public.storage_class_versions
  WHERE ((storage_class_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(storage_class_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (storage_class_versions.write_bandwidth_mb_s IS NOT NULL))
UNION ALL
 SELECT 'storage'::text AS kind,
    storage_class_versions.name,
    'base_latency_us'::text AS key,
    storage_class_versions.base_latency_us AS value,
    'µs'::text AS unit,
    'datasheet'::text AS provenance
   FROM public.storage_class_versions
  WHERE ((storage_class_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(storage_class_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (storage_class_versions.base_latency_us IS NOT NULL));
CREATE VIEW public.fabric_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (older.row_id IS NULL) THEN 'added'::text
            ELSE 'changed'::text
        END AS change,
    newer.name,
    newer.provenance,
    newer.inter_node_bw_gb_s,
    newer.rdma
   FROM ((public.fabric_versions newer
     JOIN public.revision_log ON ((revision_log.revision = newer.valid_from)))
     LEFT JOIN public.fabric_versions older ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    older.name,
    newer.provenance,
    newer.inter_node_bw_gb_s,
    newer.rdma
   FROM ((public.fabric_versions older
     JOIN public.revision_log ON ((revision_log.revision = older.valid_to)))
     LEFT JOIN public.fabric_versions newer ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (newer.row_id IS NULL))
  ORDER BY 1;
CREATE VIEW public.fabrics AS
 SELECT fabric_versions.name,
    fabric_versions.provenance,
    fabric_versions.inter_node_bw_gb_s,
    fabric_versions.rdma,
    fabric_versions.valid_from AS revision
   FROM public.fabric_versions
  WHERE ((fabric_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(fabric_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.file_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    sha256 text NOT NULL COLLATE pg_catalog."C",
    reader_version bigint NOT NULL,
    CONSTRAINT ck_file_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.files AS
 SELECT file_versions.path,
    file_versions.sha256,
    file_versions.valid_from AS revision
   FROM public.file_versions
  WHERE ((file_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(file_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.git_aliases (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    git_commits text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.git_checkouts (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    repository text COLLATE pg_catalog."C",
    remote text COLLATE pg_catalog."C",
    folder text NOT NULL COLLATE pg_catalog."C",
    git_commit text NOT NULL COLLATE pg_catalog."C",
    committed_at text NOT NULL COLLATE pg_catalog."C",
    dirty boolean NOT NULL
);
CREATE TABLE public.git_cursors (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    git_commit text NOT NULL COLLATE pg_catalog."C",
    gained text NOT NULL COLLATE pg_catalog."C",
    lost text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.git_rejections (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    source text NOT NULL COLLATE pg_catalog."C",
    git_commit text NOT NULL COLLATE pg_catalog."C",
    path text NOT NULL COLLATE pg_catalog."C",
    problems text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.model_sizes (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    model_type text COLLATE pg_catalog."C",
    parameters bigint,
    layers bigint,
    hidden_size bigint,
    num_heads bigint,
    num_kv_heads bigint,
    head_dim bigint,
    vocab_size bigint,
    CONSTRAINT ck_model_sizes_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE TABLE public.package_figure_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    package text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    value double precision,
    text_value text COLLATE pg_catalog."C",
    unit text COLLATE pg_catalog."C",
    status text NOT NULL COLLATE pg_catalog."C",
    preliminary boolean,
    source text NOT NULL COLLATE pg_catalog."C",
    cite text NOT NULL COLLATE pg_catalog."C",
    note text COLLATE pg_catalog."C",
    CONSTRAINT ck_package_figure_versions_derived CHECK (((status <> 'derived'::text) OR (note IS NOT NULL))),
    CONSTRAINT ck_package_figure_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_package_figure_versions_status CHECK (((status = 'vendor_spec'::text) OR (status = 'derived'::text) OR (status = 'undisclosed'::text))),
    CONSTRAINT ck_package_figure_versions_undisclosed CHECK (((status = 'undisclosed'::text) = ((value IS NULL) AND (text_value IS NULL)))),
    CONSTRAINT ck_package_figure_versions_value CHECK (((value > (0)::double precision) AND ((value >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (value <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))))
);
CREATE TABLE public.package_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    title text NOT NULL COLLATE pg_catalog."C",
    preliminary boolean,
    sources text NOT NULL COLLATE pg_catalog."C",
    figures text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_package_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.model_fits AS
 SELECT model_sizes.name AS model,
    parts.part,
    dtypes.dtype,
    (((model_sizes.parameters)::double precision * dtypes.weight_bytes) / (1000000000.0)::double precision) AS weights_gb,
    (ceil((((model_sizes.parameters)::double precision * dtypes.weight_bytes) / parts.capacity_bytes)))::bigint AS chips,
    ((((model_sizes.parameters)::double precision * dtypes.weight_bytes) / ((ceil((((model_sizes.parameters)::double precision * dtypes.weight_bytes) / parts.capacity_bytes)))::bigint)::double precision) / (parts.bw_peak_tb_s * (1000000000.0)::double precision)) AS read_ms,
    ((1000.0)::double precision / ((((model_sizes.parameters)::double precision * dtypes.weight_bytes) / ((ceil((((model_sizes.parameters)::double precision * dtypes.weight_bytes) / parts.capacity_bytes)))::bigint)::double precision) / (parts.bw_peak_tb_s * (1000000000.0)::double precision))) AS tokens_per_s,
    parts.capacity_provenance
   FROM ((public.model_sizes
     JOIN ( SELECT names.name AS part,
            COALESCE(chip_versions.bw_peak_tb_s, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'BwPeakTBs'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bw_peak_tb_s,
                CASE
                    WHEN (((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision) < (chip_versions.memory_gib * (1073741824.0)::double precision)) OR (chip_versions.name IS NULL)) THEN (( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision)
                    ELSE (chip_versions.memory_gib * (1073741824.0)::double precision)
                END AS capacity_bytes,
                CASE
                    WHEN (((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision) < (chip_versions.memory_gib * (1073741824.0)::double precision)) OR (chip_versions.name IS NULL)) THEN ( SELECT package_figure_versions.status
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log))))
                    ELSE COALESCE(chip_versions.memory_gib_label, chip_versions.provenance)
                END AS capacity_provenance,
            COALESCE(chip_versions.tflops_peak, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bf16,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS bf16_status,
            COALESCE(chip_versions.tflops_fp8, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS fp8,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS fp8_status,
            COALESCE(chip_versions.tflops_nvfp4, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS nvfp4,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS nvfp4_status
           FROM (( SELECT chip_versions_1.name
                   FROM public.chip_versions chip_versions_1
                  WHERE ((chip_versions_1.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(chip_versions_1.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))
                UNION
                 SELECT package_versions.name
                   FROM public.package_versions
                  WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) names
             LEFT JOIN public.chip_versions ON (((chip_versions.name = names.name) AND (chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))))) parts ON (true))
     JOIN ( SELECT 'bf16'::text AS dtype,
            (2.0)::double precision AS weight_bytes
        UNION ALL
         SELECT 'fp8'::text AS dtype,
            (1.0)::double precision AS weight_bytes
        UNION ALL
         SELECT 'nvfp4'::text AS dtype,
            (0.5)::double precision AS weight_bytes) dtypes ON (true))
  WHERE ((model_sizes.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(model_sizes.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.model_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    provider text NOT NULL COLLATE pg_catalog."C",
    repo text NOT NULL COLLATE pg_catalog."C",
    source_revision text NOT NULL COLLATE pg_catalog."C",
    retrieved text COLLATE pg_catalog."C",
    licence_id text COLLATE pg_catalog."C",
    licence_evidence text COLLATE pg_catalog."C",
    config_sha256 text COLLATE pg_catalog."C",
    config_json text COLLATE pg_catalog."C",
    graph_digest text COLLATE pg_catalog."C",
    CONSTRAINT ck_model_versions_config CHECK (((config_json IS NOT NULL) OR (config_sha256 IS NOT NULL))),
    CONSTRAINT ck_model_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.models AS
 SELECT model_versions.name,
    model_versions.repo,
    model_versions.source_revision,
    model_sizes.model_type,
    model_sizes.parameters,
    model_sizes.layers,
    model_sizes.hidden_size,
    model_sizes.num_heads,
    model_sizes.num_kv_heads,
    model_sizes.head_dim,
    model_sizes.vocab_size,
    model_versions.valid_from AS revision
   FROM (public.model_versions
     JOIN public.model_sizes ON (((model_sizes.name = model_versions.name) AND (model_sizes.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(model_sizes.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((model_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(model_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.note_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    key text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_note_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.notes AS
 SELECT note_versions.kind,
    note_versions.name,
    note_versions.key,
    note_versions.text
   FROM public.note_versions
  WHERE ((note_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(note_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.package_figures AS
 SELECT package_figure_versions.package,
    package_figure_versions.key,
    package_figure_versions.value,
    package_figure_versions.text_value,
    package_figure_versions.status,
    package_figure_versions.preliminary,
    package_figure_versions.source,
    package_figure_versions.cite,
    package_figure_versions.valid_from AS revision,
    package_figure_versions.unit,
    package_figure_versions.note
   FROM public.package_figure_versions
  WHERE ((package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.packages AS
 SELECT package_versions.name,
    package_versions.title,
    package_versions.preliminary,
    package_versions.valid_from AS revision
   FROM public.package_versions
  WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.rejections AS
 SELECT git_rejections.revision,
    git_rejections.git_commit,
    git_rejections.path,
    git_rejections.problems
   FROM public.git_rejections
  WHERE (git_rejections.revision <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log));
CREATE VIEW public.revisions AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.authored_at,
    revision_log.recorded_at,
    revision_log.author,
    revision_log.message,
    revision_log.git_commit,
    revision_log.git_dirty,
    revision_log.digest
   FROM public.revision_log
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1));
CREATE VIEW public.rooflines AS
 SELECT parts.part,
    dtypes.dtype,
        CASE dtypes.dtype
            WHEN 'bf16'::text THEN parts.bf16
            WHEN 'fp8'::text THEN COALESCE(parts.fp8,
            CASE
                WHEN (parts.fp8_status IS NULL) THEN parts.bf16
                ELSE NULL::double precision
            END)
            WHEN 'nvfp4'::text THEN COALESCE(parts.nvfp4,
            CASE
                WHEN (parts.nvfp4_status IS NULL) THEN COALESCE(parts.fp8,
                CASE
                    WHEN (parts.fp8_status IS NULL) THEN parts.bf16
                    ELSE NULL::double precision
                END)
                ELSE NULL::double precision
            END)
            ELSE NULL::double precision
        END AS peak_tflops,
    parts.bw_peak_tb_s,
    (
        CASE dtypes.dtype
            WHEN 'bf16'::text THEN parts.bf16
            WHEN 'fp8'::text THEN COALESCE(parts.fp8,
            CASE
                WHEN (parts.fp8_status IS NULL) THEN parts.bf16
                ELSE NULL::double precision
            END)
            WHEN 'nvfp4'::text THEN COALESCE(parts.nvfp4,
            CASE
                WHEN (parts.nvfp4_status IS NULL) THEN COALESCE(parts.fp8,
                CASE
                    WHEN (parts.fp8_status IS NULL) THEN parts.bf16
                    ELSE NULL::double precision
                END)
                ELSE NULL::double precision
            END)
            ELSE NULL::double precision
        END / parts.bw_peak_tb_s) AS ridge_flop_per_byte,
    (parts.capacity_bytes / (parts.bw_peak_tb_s * (1000000000.0)::double precision)) AS full_read_ms,
    parts.capacity_provenance
   FROM (( SELECT names.name AS part,
            COALESCE(chip_versions.bw_peak_tb_s, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'BwPeakTBs'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bw_peak_tb_s,
                CASE
                    WHEN (((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision) < (chip_versions.memory_gib * (1073741824.0)::double precision)) OR (chip_versions.name IS NULL)) THEN (( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision)
                    ELSE (chip_versions.memory_gib * (1073741824.0)::double precision)
                END AS capacity_bytes,
                CASE
                    WHEN (((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (1000000000.0)::double precision) < (chip_versions.memory_gib * (1073741824.0)::double precision)) OR (chip_versions.name IS NULL)) THEN ( SELECT package_figure_versions.status
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log))))
                    ELSE COALESCE(chip_versions.memory_gib_label, chip_versions.provenance)
                END AS capacity_provenance,
            COALESCE(chip_versions.tflops_peak, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bf16,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS bf16_status,
            COALESCE(chip_versions.tflops_fp8, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS fp8,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS fp8_status,
            COALESCE(chip_versions.tflops_nvfp4, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS nvfp4,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.name) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS nvfp4_status
           FROM (( SELECT chip_versions_1.name
                   FROM public.chip_versions chip_versions_1
                  WHERE ((chip_versions_1.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(chip_versions_1.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))
                UNION
                 SELECT package_versions.name
                   FROM public.package_versions
                  WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) names
             LEFT JOIN public.chip_versions ON (((chip_versions.name = names.name) AND (chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))))) parts
     JOIN ( SELECT 'bf16'::text AS dtype,
            (2.0)::double precision AS weight_bytes
        UNION ALL
         SELECT 'fp8'::text AS dtype,
            (1.0)::double precision AS weight_bytes
        UNION ALL
         SELECT 'nvfp4'::text AS dtype,
            (0.5)::double precision AS weight_bytes) dtypes ON (true));
CREATE TABLE public.seals (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    ledger text NOT NULL COLLATE pg_catalog."C",
    ledger_row bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE VIEW public.storage_class_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (older.row_id IS NULL) THEN 'added'::text
            ELSE 'changed'::text
        END AS change,
    newer.name,
    newer.read_bandwidth_mb_s,
    newer.write_bandwidth_mb_s,
    newer.base_latency_us
   FROM ((public.storage_class_versions newer
     JOIN public.revision_log ON ((revision_log.revision = newer.valid_from)))
     LEFT JOIN public.storage_class_versions older ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    older.name,
    newer.read_bandwidth_mb_s,
    newer.write_bandwidth_mb_s,
    newer.base_latency_us
   FROM ((public.storage_class_versions older
     JOIN public.revision_log ON ((revision_log.revision = older.valid_to)))
     LEFT JOIN public.storage_class_versions newer ON (((newer.name = older.name) AND (newer.valid_from = older.valid_to))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (newer.row_id IS NULL))
  ORDER BY 1;
CREATE VIEW public.storage_classes AS
 SELECT storage_class_versions.name,
    storage_class_versions.read_bandwidth_mb_s,
    storage_class_versions.write_bandwidth_mb_s,
    storage_class_versions.base_latency_us,
    storage_class_versions.valid_from AS revision
   FROM public.storage_class_versions
  WHERE ((storage_class_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(storage_class_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.tag_log (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    name text NOT NULL COLLATE pg_catalog."C",
    recorded_at text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C"
);
CREATE VIEW public.tags AS
 SELECT tag_log.name,
    tag_log.revision,
    tag_log.recorded_at,
    tag_log.author
   FROM public.tag_log
  WHERE (tag_log.revision <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log));
CREATE TABLE public.workload_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    prefix_tokens bigint,
    prompt_tokens bigint,
    prompt_tokens_stdev bigint,
    prompt_tokens_min bigint,
    prompt_tokens_max bigint,
    output_tokens bigint,
    output_tokens_stdev bigint,
    output_tokens_min bigint,
    output_tokens_max bigint,
    category text COLLATE pg_catalog."C",
    thinking text COLLATE pg_catalog."C",
    acceptance text COLLATE pg_catalog."C",
    replay text COLLATE pg_catalog."C",
    CONSTRAINT ck_workload_versions_form CHECK (((replay IS NULL) = ((prompt_tokens IS NOT NULL) AND (output_tokens IS NOT NULL)))),
    CONSTRAINT ck_workload_versions_output_tokens CHECK (((output_tokens > 0) AND (((output_tokens)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((output_tokens)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_output_tokens_max CHECK (((output_tokens_max > 0) AND (((output_tokens_max)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((output_tokens_max)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_output_tokens_min CHECK (((output_tokens_min > 0) AND (((output_tokens_min)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((output_tokens_min)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_output_tokens_stdev CHECK (((output_tokens_stdev > 0) AND (((output_tokens_stdev)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((output_tokens_stdev)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_prefix CHECK ((prefix_tokens <= prompt_tokens)),
    CONSTRAINT ck_workload_versions_prefix_tokens CHECK (((prefix_tokens > 0) AND (((prefix_tokens)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((prefix_tokens)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_prompt_tokens CHECK (((prompt_tokens > 0) AND (((prompt_tokens)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((prompt_tokens)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_prompt_tokens_max CHECK (((prompt_tokens_max > 0) AND (((prompt_tokens_max)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((prompt_tokens_max)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_prompt_tokens_min CHECK (((prompt_tokens_min > 0) AND (((prompt_tokens_min)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((prompt_tokens_min)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_prompt_tokens_stdev CHECK (((prompt_tokens_stdev > 0) AND (((prompt_tokens_stdev)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((prompt_tokens_stdev)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_workload_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_workload_versions_thinking CHECK (((thinking = 'on'::text) OR (thinking = 'off'::text)))
);
CREATE VIEW public.workloads AS
 SELECT workload_versions.name,
        CASE
            WHEN (workload_versions.replay IS NULL) THEN 'shape'::text
            ELSE 'replay'::text
        END AS form,
    workload_versions.prefix_tokens,
    workload_versions.prompt_tokens,
    workload_versions.output_tokens,
    workload_versions.valid_from AS revision
   FROM public.workload_versions
  WHERE ((workload_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(workload_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
INSERT INTO public.alembic_version VALUES ('0004');
INSERT INTO public.blobs VALUES ('639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54', '\x785e7d90cf6ac3300cc6ef790ad1cb2e694860a56d6e658fb06309c18d95c5d4ff90e58e51faee534ab6b10ee693fce9b3f4fd7c365eb7f012701ccd60d0f32b72e195c3169cf1580c3f9dd416006b984eaed7488a71becfe7a26c167f5ded16217b236ed0c6a14f26788b292d2d873c05d9e850a54ca8177934cc283253c6451acc7ed3c2b1aeb6a58cde6fba454f4388b2ed3a29d2ef8aa43c4e4d5d9710acee6e5fa6906940c970bc9eef84319fac19144b9a52464b78581d8031f15302c218884b6075b208cdaa040a561c918c53f471ebeee08931f6e18234a1d20fec4d55e37afb1b3fa73e22f5f3b307789552767fd8476513fe0fd949c628f57309bb6f56ba53a939f001deb2fc75557c025d278df1');
INSERT INTO public.blobs VALUES ('c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b', '\x785e3d8fc16ac3301044effa8a811e7209c6691a6aeb1637d8f49062687a36425e6293782524396ebeaaa7fe40fb6395dbd0cbb2ccbc5d66eeb08536c3401c9698ba5e77307cbe2274047a573ac4698d0b3811599f88e6064bec883dc1923af9257ac6d7a787e216acbe3f2e8491fb10f9da990bb1624d1271698d6bbc252d0ee5d9585fc76b893ccb93cd4d29eb4c62953fe6a29866f750788975928a3d0dc65dabbe90c852f1ccc1a917d3523155858dc8c3261555fd163fba598ed07fd4c60f12a533c36fa9bf100b8f1013f211c7b16f2911affb2733ceb556eb7bf103db615d15');
INSERT INTO public.blobs VALUES ('f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524', '\x785e3d8fc16ac3301044effa8a811e7a09c6491a6aeb1637d8f49062687a36425e6293782524396ebeaaa7fe40fb6395dbd0cbb2ccbc5d66eeb08536c3401c1698ba5e77307cbe2274047a573ac4698d0b3811599f88e6064bec883dc1923af9057ac6d7a787e216acbe3f2e8491fb10f9da990bb1624d1271698d6bbc252d0ee5d9585fc76b893ccb93cd4d29eb4c62993fe6a29866f750788955928a3d0dc65dabbe90c852f1ccc1a917d3523155858dc8c3261555fd163fba598ed07fd4c60f12a533c36fa9bf10f71e2126e4238e63df52225ef74f669c6b2dd72bf103daf15d14');
INSERT INTO public.blobs VALUES ('6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7', '\x785e0b28ca2f4bcd4bcc4b4eb552003252f28be28b0b5293b93cf34a528bfcf253529dcadd9d0a8aad144c0db8825c7c1dad144a8a4a53b90034c912cc');
INSERT INTO public.blobs VALUES ('17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82', '\x785ecb2bcb4db552a82e4a4d4c894f4acc4b29cf4c29c988cf4d8a2fb65230d7334835d651282fca2c49c59034353030d051484a2c4e8dcf492c49cd4bae8c2f050a5b18d4720100017f1d33');
INSERT INTO public.blobs VALUES ('64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c', '\x785e3dcccb0ac2301484e1572959bbd0a486eacb8453cf4083b9487b5a88e2bb9b42cd763ee6ffa89819c1497941dd3b15024552a74ea535bac93323b94005f352d5e80ac7b8f8f77ee8cf375b479f0473047b12fce9d21b638f12892089cfc94d206ead9d9e286ea3b0a2d15065cb0f1a5b490ffa6abf3f423e3829');
INSERT INTO public.blobs VALUES ('f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863', '\x785ecb4bcc4db552c8c949cc4de42ace2f2d4a06f2aa0b8af2cb3253528bac14324ad3d333f3d2d312935375148a520bf2ad1412f59340ccb2cce2ccfc3c20974850cb050028e726c2');
INSERT INTO public.blobs VALUES ('37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855', '\x785e3dcccb0ac2301484e1572959bbd0a686eacb84a319c8c15c4a7b5a88e2bb9b42cd76bee1ffa8981d82953241dd3b3579d6ead4a9b446ebd939241ba8605e2aeabec2312efcdeffc3f966eac84930473826c19f2e83d6e628910892704ed6835c6bedf442b11b85158dc62a5b7ed2a395fab1bf9aef0fe3df3796');
INSERT INTO public.blobs VALUES ('dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa', '\x785ecb4bcc4db55228cd2bceac4a4de12ace2f2d4a06f2ab0b8af2cb3253528bac14324ad3d333f3d2d312935375148a520bf2ad1412f59340ccb2cce2ccfc3c2b852422412d1700949f27e5');
INSERT INTO public.blobs VALUES ('c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e', '\x785e5d8ec16ac3301044effe8a25e724724f017d40e925107020bd8545dac64b64c9685736c1f8dfab26e4d2ebf0e6cd9c590359f8fa685be8be8fcd2953e08123e687851f0c424d974a7624b60118f156e1e5ced15bf0a8283d916ec1b1d67cd3ab8e628d99e7791f27f68c7b9706437157c4fce13b4751299bbece99cdda7cf2ade497fa9466ca972a9f30942a3bb4ed1644518b589828fa94af3292abe1f38f7d9e596bf34843ca8f4ed1dd2bbabc3b257a16179290ffdff9059d3353eb');
INSERT INTO public.blobs VALUES ('cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c', '\x785e2b284a4dcbac882fc9cf4ecd2bb65230e02a28cacf2d28b152a8860919999ae9284038f1c52529a965560a86060670a1dccc3ca01a0437b1c24ac1c2c0a0962bbfb4a4a0941a060100ff6236e3');
INSERT INTO public.blobs VALUES ('f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209', '\x785e7d90cf6ac3300cc6ef790ad1cb2e694860a56d6e658fb06309c18d95c5d4ff90ec8e51faee534ab6b10ee693fce9b3f4fd7c365eb7f012701ccd60d0a7574c85570e5b70c66331fc74b82d00d6309d5caf9154c2f93e9f8bb259fc75b5db2c4af646eca08d43cf26788bcc4bcb619a82ac74a83813ea451e4d4a2872a28c8b3498fda685635d6d4b99bddf748bce4388b2ee3a29d2ef8aa43c4e4d5d9710acee6e5fa6906940c970bc9eef88319fac19549234a58c96f4b03a40424e4f0c8431502a21a9934568562550b0e288649ca28f5b7727e784b10f17a409957e806faa1ad7dbdff899fb88d4cfcf1ee01573767fd8476519ff87ec246394fab984dd372bdda9d41cf8006f59feba2a3e01c7dc8e26');
INSERT INTO public.blobs VALUES ('7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb', '\x785e3d8fc14ec3301044effe8a913870a9a2961091f8d6801271288a44394796b36aa2366bcb761afa559cf801f8311ca8b8ac56336f573337d8429b71240e2bccfda07b183e5d107a02bd2b1de2b4c6051c89ac4f447b85259e883dc1923afa1506c6d7a787e20eacbe3fce84898710f9c69933b1624d1271e98c6bbd252df6d5c958dfc46b89222f92ecaa544d2eb1291e0a51ce8bbb2fbd449aa499d8d168dca51e4a897c2d9e3938f5623a2ae7bab491b9cfd6a26edee24bb7c811facfdafa51a27266fc6df597e2d623c4887cc0611a3a4ac4ebeed14c4baf4d7a277e002d235d4d');
INSERT INTO public.blobs VALUES ('204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7', '\x785e0b28ca2f4bcd4bcc4b4eb552003252f28be28b0b5293b93cf34a528bfcf253529dcadd9d0a8aad144c0df40cb8825c7c1dad144a8a4a53b90058b1132a');
INSERT INTO public.blobs VALUES ('7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', '\x785e458f4d6ac3400c85f73e85c8a69b697016a1c4bbd22374694c19cfc858647e8c46d35242ee1e394ca956d2a787ded395921fe023e3b290234cf289d2251b71805cb974ee7f53860ee015d6397e79642bb8cf7b7ddb5055df1f2f0dd444aa064f1153a19c0296d2561165cdea18d196cae81b5e4804150b576cc8d1e53cc0d81fdfcc7efa3c355e5cded4edb65af63f96b51dd753df1bc8c14ff73f918677a819c6dbf5f9e156e740ce8aa6317a5ac3c3e11d048bbc1460dc328b01b17340381d0c700eaad898a2e5dffbd43d00762f5ad7');
INSERT INTO public.blobs VALUES ('21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4', '\x785e458f4d6ac3400c85f73e85c8269b697116a6c4bbd22364694c18cfc858647e8c46d35242ee5ea54ca956d2a7c7d3d38d921fe123e3ba92234c7241e9928d3842ae5c3af7bf296307f002db12af1ed90a3ee7677dda5055dfbfbe0d8dd4442a074f1153a19c0296d2561165cb7a32a22d95d137bc92082a16aed890a3f330c2a4b646bdcfc3dc787179d773f7cdb2ffb2acedb49dfade400e7e7efc8934bd43cd30dd6fbf2fee7509e4ac681aa3d69a1e0eef2058e4588071cf2c06c42e01e17430c039a862678a96bf1f73f703badf5b0a');
INSERT INTO public.chip_versions VALUES (3, 3, NULL, 'hardware/h100', 'h100', 'h100', 'vendor_spec', 989.5, 1979, NULL, 3.35, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chip_versions VALUES (1, 1, 3, 'hardware/h100', 'h100', 'h100', 'vendor_spec', 989.5, 1979, NULL, 3, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chip_versions VALUES (2, 1, 3, 'hardware/old', 'old', 'old', 'vendor_spec', 989.5, 1979, NULL, 2, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_hardware VALUES (1, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'h100');
INSERT INTO public.coefficient_hardware VALUES (2, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'old');
INSERT INTO public.coefficient_hardware VALUES (3, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 'h100');
INSERT INTO public.coefficient_hardware VALUES (4, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'h100');
INSERT INTO public.coefficient_hardware VALUES (5, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'old');
INSERT INTO public.coefficient_positions VALUES (1, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 1);
INSERT INTO public.coefficient_positions VALUES (2, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 2);
INSERT INTO public.coefficient_positions VALUES (3, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 1);
INSERT INTO public.coefficient_versions VALUES (2, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 'mine', 'step_overhead', '{"hardware": ["h100"], "tp": [4, 8]}', 1e-07, 'us_per_step', 'assumed', false, NULL, NULL, NULL, 'A guess.', NULL, NULL, NULL, NULL, false);
INSERT INTO public.coefficient_versions VALUES (3, 2, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'mine', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.85, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.coefficient_versions VALUES (1, 1, 2, 'coefficients/mine', '3fd305d8a933501589598fc3', 'mine', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.8, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.coefficient_versions VALUES (4, 4, 5, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.9, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.coefficient_versions VALUES (6, 6, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.9, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.coefficient_versions VALUES (5, 5, 6, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.75, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true);
INSERT INTO public.fabric_versions VALUES (1, 1, NULL, 'networks/ib', 'ib', 'vendor_spec', 50, true, NULL, NULL);
INSERT INTO public.file_versions VALUES (5, 1, NULL, 'devices/storage', 'devices/storage.yaml', '17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82', 1);
INSERT INTO public.file_versions VALUES (6, 1, NULL, 'models/llama', 'models/llama/config.json', '64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c', 1);
INSERT INTO public.file_versions VALUES (7, 1, NULL, 'models/llama', 'models/llama/model.yaml', 'f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863', 1);
INSERT INTO public.file_versions VALUES (8, 1, NULL, 'models/unsized', 'models/unsized/config.json', '37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855', 1);
INSERT INTO public.file_versions VALUES (9, 1, NULL, 'models/unsized', 'models/unsized/model.yaml', 'dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa', 1);
INSERT INTO public.file_versions VALUES (10, 1, NULL, 'packages/h100', 'packages/h100.yaml', 'c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e', 1);
INSERT INTO public.file_versions VALUES (11, 1, NULL, 'workloads/chat', 'workloads/chat.yaml', 'cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c', 1);
INSERT INTO public.file_versions VALUES (12, 2, NULL, 'coefficients/mine', 'coefficients/mine.yaml', 'f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209', 1);
INSERT INTO public.file_versions VALUES (1, 1, 2, 'coefficients/mine', 'coefficients/mine.yaml', '639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54', 1);
INSERT INTO public.file_versions VALUES (13, 3, NULL, 'hardware/h100', 'hardware/h100.yaml', '7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb', 1);
INSERT INTO public.file_versions VALUES (14, 3, NULL, 'networks/ib', 'networks/ib.yaml', '204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7', 1);
INSERT INTO public.file_versions VALUES (2, 1, 3, 'hardware/h100', 'hardware/h100.yaml', 'c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b', 1);
INSERT INTO public.file_versions VALUES (3, 1, 3, 'hardware/old', 'hardware/old.yaml', 'f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524', 1);
INSERT INTO public.file_versions VALUES (4, 1, 3, 'networks/ib', 'networks/ib.yaml', '6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7', 1);
INSERT INTO public.file_versions VALUES (15, 4, 5, 'coefficients/ours', 'coefficients/ours.yaml', '7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', 1);
INSERT INTO public.file_versions VALUES (17, 6, NULL, 'coefficients/ours', 'coefficients/ours.yaml', '7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', 1);
INSERT INTO public.file_versions VALUES (16, 5, 6, 'coefficients/ours', 'coefficients/ours.yaml', '21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4', 1);
INSERT INTO public.git_aliases VALUES (1, 2, '["24890d6d7b8281aa86f7066e8dc20c82c5761968"]');
INSERT INTO public.git_checkouts VALUES (1, 1, 'def7b5678b30dafd463acd4f704eb286f7eba9d9', NULL, '', 'def7b5678b30dafd463acd4f704eb286f7eba9d9', '2026-03-01T12:00:00.000000Z', false);
INSERT INTO public.git_checkouts VALUES (2, 2, 'def7b5678b30dafd463acd4f704eb286f7eba9d9', NULL, '', '7d6224ee4902edef22df09a9502b14730acd50e2', '2026-03-02T12:00:00.000000Z', false);
INSERT INTO public.git_checkouts VALUES (3, 3, 'def7b5678b30dafd463acd4f704eb286f7eba9d9', NULL, '', '55c3d51108d7b7152e4e5be7fc74eec8ece92236', '2026-03-04T12:00:00.000000Z', false);
INSERT INTO public.git_cursors VALUES (1, 1, 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', 'def7b5678b30dafd463acd4f704eb286f7eba9d9', '["coefficients/mine", "devices/storage", "hardware/h100", "hardware/old", "models/llama", "models/unsized", "networks/ib", "packages/h100", "workloads/chat"]', '[]');
INSERT INTO public.git_cursors VALUES (2, 2, 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', '7d6224ee4902edef22df09a9502b14730acd50e2', '[]', '[]');
INSERT INTO public.git_cursors VALUES (3, 3, 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', '55c3d51108d7b7152e4e5be7fc74eec8ece92236', '[]', '["hardware/old"]');
INSERT INTO public.git_rejections VALUES (1, 2, 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', '7d6224ee4902edef22df09a9502b14730acd50e2', 'networks/ib.yaml', 'networks/ib.yaml:1:1: error: missing required key ''Provenance'' (Where the figures come from: vendor_spec or derived)
networks/ib.yaml:1:18: error: InterNodeBwGBps must be a number, not ''fast''');
INSERT INTO public.model_sizes VALUES (1, 1, NULL, 'models/llama', 'llama', 'llama', 8030261248, 32, 4096, 32, 8, 128, 128256);
INSERT INTO public.model_sizes VALUES (2, 1, NULL, 'models/unsized', 'unsized', 'phi3', NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_versions VALUES (1, 1, NULL, 'models/llama', 'llama', 'huggingface', 'a/b', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', NULL, NULL, NULL, NULL, '{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "llama", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}', NULL);
INSERT INTO public.model_versions VALUES (2, 1, NULL, 'models/unsized', 'unsized', 'huggingface', 'a/b', 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', NULL, NULL, NULL, NULL, '{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "phi3", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}', NULL);
INSERT INTO public.note_versions VALUES (1, 1, NULL, 'hardware/h100', 'chip', 'h100', '_comment', 'Dense peaks, in µs and naïve units.');
INSERT INTO public.note_versions VALUES (2, 1, NULL, 'hardware/h100', 'chip', 'h100', '_comment_sm', 'From the vendor''s tuning guide.');
INSERT INTO public.note_versions VALUES (3, 1, 3, 'hardware/old', 'chip', 'old', '_comment', 'Dense peaks, in µs and naïve units.');
INSERT INTO public.note_versions VALUES (4, 1, 3, 'hardware/old', 'chip', 'old', '_comment_sm', 'From the vendor''s tuning guide.');
INSERT INTO public.package_figure_versions VALUES (1, 1, NULL, 'packages/h100', 'h100', 'PowerW', 700, NULL, 'W', 'vendor_spec', false, 'page', 'https://www.nvidia.com/en-us/data-center/h100/', NULL);
INSERT INTO public.package_figure_versions VALUES (2, 1, NULL, 'packages/h100', 'h100', 'MemoryStacks', NULL, NULL, 'stacks', 'undisclosed', false, 'page', 'https://www.nvidia.com/en-us/data-center/h100/', NULL);
INSERT INTO public.package_versions VALUES (1, 1, NULL, 'packages/h100', 'h100', 'H100 SXM', false, '{"page": {"kind": "datasheet", "cite": "https://www.nvidia.com/en-us/data-center/h100/"}}', '{"MemoryStacks": {"status": "undisclosed", "source": "page"}, "PowerW": {"value": 700.0, "status": "vendor_spec", "source": "page"}}');
INSERT INTO public.revision_log VALUES (1, '2026-03-01T12:00:00.000000Z', '2026-03-01T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Start the catalog', 'def7b5678b30dafd463acd4f704eb286f7eba9d9', false, 'import', 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', 1, '2f775b7b29c1b5b87a162d978abb0bf0c5ccb74780d0cba6bfede652fc89d3cb');
INSERT INTO public.revision_log VALUES (2, '2026-03-02T12:00:00.000000Z', '2026-03-02T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Refit, and break a file', '7d6224ee4902edef22df09a9502b14730acd50e2', false, 'import', 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', 1, '0cb080afd97aa0a23216ff9205be58c57986b0e705d32069720af2e1054cf863');
INSERT INTO public.revision_log VALUES (3, '2026-03-04T12:00:00.000000Z', '2026-03-04T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Correct a figure, and drop a chip', '55c3d51108d7b7152e4e5be7fc74eec8ece92236', false, 'import', 'def7b5678b30dafd463acd4f704eb286f7eba9d9:', 1, '9ffee0b8ce972373ed04678dd7dd02e48bc7195d5b3afad337c0dc0f40164e28');
INSERT INTO public.revision_log VALUES (4, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Try 0.9', NULL, NULL, 'ingest', NULL, 1, '2a5e8d204e19e82c7d2408287af01e1921234f1f1cb3ba923f1e67325abf01ec');
INSERT INTO public.revision_log VALUES (5, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Try 0.75', NULL, NULL, 'ingest', NULL, 1, 'ce71872316c86fbf5a60127846c200d9bd1ab735e84cc471f79dc0c046a87c12');
INSERT INTO public.revision_log VALUES (6, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Go back to 0.9', NULL, NULL, 'restore', NULL, 1, 'ef100028382192305dad5db9c375555387c8a3b892ed620ce659b474f7f46593');
INSERT INTO public.seals VALUES (1, 1, 'git_checkouts', 1, '88f2bfff37e91b7c440fbf178643277ab2dfdb0e3f692484e19c2c568a372206');
INSERT INTO public.seals VALUES (2, 1, 'git_cursors', 1, 'fb5cb066e2e265d37611bd0b3ed1e1ce903638ea38a3c09f1a1db03e57a05354');
INSERT INTO public.seals VALUES (3, 2, 'git_checkouts', 2, '5cee4a38a5ebbf454a5279e9ea9fdac9b291ed95a19aea3d6c61d8f0c740a290');
INSERT INTO public.seals VALUES (4, 2, 'git_aliases', 1, 'eb5513b2f07821c17bcf0e2c3217ccd7c1f5724262d48b550c405a539376e832');
INSERT INTO public.seals VALUES (5, 2, 'git_rejections', 1, '4e95fea299503de6a47e49bd194a6bd742728998487bda80d0ba153753586574');
INSERT INTO public.seals VALUES (6, 2, 'git_cursors', 2, 'd6630d01cf33a1aea5a65370ea9d73349e49f616c4f4c6da0bb07e750bccc44a');
INSERT INTO public.seals VALUES (7, 3, 'git_checkouts', 3, 'da19aeab8817d474d0419190f4f0e52a7b428053a5bea4a2f2a606f977d73aae');
INSERT INTO public.seals VALUES (8, 3, 'git_cursors', 3, '00874e0bc4b34e8f9cc6cfb566d3ffbf2675c801d3ddcbc895c7319a47f2281c');
INSERT INTO public.seals VALUES (9, 3, 'tag_log', 1, '22e35345e4c01d98657c333e80ab673584ddd7a347c7fe2bd743d1b8807034ea');
INSERT INTO public.storage_class_versions VALUES (1, 1, NULL, 'devices/storage', 'nvme', 7000, 5000, 80);
INSERT INTO public.tag_log VALUES (1, 3, 'paper', '2026-03-10T12:00:00.000000Z', 'maintainer');
INSERT INTO public.workload_versions VALUES (1, 1, NULL, 'workloads/chat', 'chat', NULL, 256, 100, 2, 800, 256, 100, 2, 800, NULL, NULL, NULL, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.chip_versions
    ADD CONSTRAINT chip_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_hardware
    ADD CONSTRAINT coefficient_hardware_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_moves
    ADD CONSTRAINT coefficient_moves_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_positions
    ADD CONSTRAINT coefficient_positions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_versions
    ADD CONSTRAINT coefficient_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.fabric_versions
    ADD CONSTRAINT fabric_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.file_versions
    ADD CONSTRAINT file_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_aliases
    ADD CONSTRAINT git_aliases_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_checkouts
    ADD CONSTRAINT git_checkouts_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_cursors
    ADD CONSTRAINT git_cursors_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_rejections
    ADD CONSTRAINT git_rejections_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.model_sizes
    ADD CONSTRAINT model_sizes_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.model_versions
    ADD CONSTRAINT model_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.note_versions
    ADD CONSTRAINT note_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.package_figure_versions
    ADD CONSTRAINT package_figure_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.package_versions
    ADD CONSTRAINT package_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.revision_log
    ADD CONSTRAINT revision_log_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.seals
    ADD CONSTRAINT seals_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.storage_class_versions
    ADD CONSTRAINT storage_class_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.tag_log
    ADD CONSTRAINT tag_log_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.workload_versions
    ADD CONSTRAINT workload_versions_pkey PRIMARY KEY (row_id);
CREATE INDEX ix_chip_versions_document ON public.chip_versions USING btree (document);
CREATE INDEX ix_chip_versions_folded_name ON public.chip_versions USING btree (folded_name);
CREATE INDEX ix_chip_versions_name ON public.chip_versions USING btree (name);
CREATE INDEX ix_chip_versions_valid_to ON public.chip_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_hardware_document ON public.coefficient_hardware USING btree (document);
CREATE INDEX ix_coefficient_hardware_hardware ON public.coefficient_hardware USING btree (hardware);
CREATE INDEX ix_coefficient_hardware_valid_to ON public.coefficient_hardware USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_moves_document ON public.coefficient_moves USING btree (document);
CREATE INDEX ix_coefficient_moves_id ON public.coefficient_moves USING btree (id);
CREATE INDEX ix_coefficient_moves_previous_id ON public.coefficient_moves USING btree (previous_id);
CREATE INDEX ix_coefficient_moves_valid_to ON public.coefficient_moves USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_positions_document ON public.coefficient_positions USING btree (document);
CREATE INDEX ix_coefficient_positions_id ON public.coefficient_positions USING btree (id);
CREATE INDEX ix_coefficient_positions_valid_to ON public.coefficient_positions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_versions_document ON public.coefficient_versions USING btree (document);
CREATE INDEX ix_coefficient_versions_id ON public.coefficient_versions USING btree (id);
CREATE INDEX ix_coefficient_versions_name ON public.coefficient_versions USING btree (name);
CREATE INDEX ix_coefficient_versions_valid_to ON public.coefficient_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_fabric_versions_document ON public.fabric_versions USING btree (document);
CREATE INDEX ix_fabric_versions_name ON public.fabric_versions USING btree (name);
CREATE INDEX ix_fabric_versions_valid_to ON public.fabric_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_file_versions_document ON public.file_versions USING btree (document);
CREATE INDEX ix_file_versions_valid_to ON public.file_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_model_sizes_document ON public.model_sizes USING btree (document);
CREATE INDEX ix_model_sizes_name ON public.model_sizes USING btree (name);
CREATE INDEX ix_model_sizes_valid_to ON public.model_sizes USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_model_versions_document ON public.model_versions USING btree (document);
CREATE INDEX ix_model_versions_name ON public.model_versions USING btree (name);
CREATE INDEX ix_model_versions_valid_to ON public.model_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_note_versions_document ON public.note_versions USING btree (document);
CREATE INDEX ix_note_versions_valid_to ON public.note_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_package_figure_versions_document ON public.package_figure_versions USING btree (document);
CREATE INDEX ix_package_figure_versions_package ON public.package_figure_versions USING btree (package);
CREATE INDEX ix_package_figure_versions_valid_to ON public.package_figure_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_package_versions_document ON public.package_versions USING btree (document);
CREATE INDEX ix_package_versions_name ON public.package_versions USING btree (name);
CREATE INDEX ix_package_versions_valid_to ON public.package_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_storage_class_versions_document ON public.storage_class_versions USING btree (document);
CREATE INDEX ix_storage_class_versions_name ON public.storage_class_versions USING btree (name);
CREATE INDEX ix_storage_class_versions_valid_to ON public.storage_class_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE UNIQUE INDEX ix_tag_log_name ON public.tag_log USING btree (name);
CREATE INDEX ix_workload_versions_document ON public.workload_versions USING btree (document);
CREATE INDEX ix_workload_versions_name ON public.workload_versions USING btree (name);
CREATE INDEX ix_workload_versions_valid_to ON public.workload_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE TRIGGER blobs_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.blobs FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER chip_versions_guard_closing BEFORE UPDATE ON public.chip_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER chip_versions_guard_opening AFTER INSERT ON public.chip_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER chip_versions_refuse BEFORE DELETE OR TRUNCATE ON public.chip_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER coefficient_hardware_guard_closing BEFORE UPDATE ON public.coefficient_hardware FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER coefficient_hardware_guard_opening AFTER INSERT ON public.coefficient_hardware REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER coefficient_hardware_refuse BEFORE DELETE OR TRUNCATE ON public.coefficient_hardware FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER coefficient_moves_guard_closing BEFORE UPDATE ON public.coefficient_moves FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER coefficient_moves_guard_opening AFTER INSERT ON public.coefficient_moves REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER coefficient_moves_refuse BEFORE DELETE OR TRUNCATE ON public.coefficient_moves FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER coefficient_positions_guard_closing BEFORE UPDATE ON public.coefficient_positions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER coefficient_positions_guard_opening AFTER INSERT ON public.coefficient_positions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER coefficient_positions_refuse BEFORE DELETE OR TRUNCATE ON public.coefficient_positions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER coefficient_versions_guard_closing BEFORE UPDATE ON public.coefficient_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER coefficient_versions_guard_opening AFTER INSERT ON public.coefficient_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER coefficient_versions_refuse BEFORE DELETE OR TRUNCATE ON public.coefficient_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER fabric_versions_guard_closing BEFORE UPDATE ON public.fabric_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER fabric_versions_guard_opening AFTER INSERT ON public.fabric_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER fabric_versions_refuse BEFORE DELETE OR TRUNCATE ON public.fabric_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER file_versions_guard_closing BEFORE UPDATE ON public.file_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER file_versions_guard_opening AFTER INSERT ON public.file_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER file_versions_refuse BEFORE DELETE OR TRUNCATE ON public.file_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_aliases_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_aliases FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_checkouts_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_checkouts FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_cursors_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_cursors FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_rejections_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_rejections FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER model_sizes_guard_closing BEFORE UPDATE ON public.model_sizes FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER model_sizes_guard_opening AFTER INSERT ON public.model_sizes REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER model_sizes_refuse BEFORE DELETE OR TRUNCATE ON public.model_sizes FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER model_versions_guard_closing BEFORE UPDATE ON public.model_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER model_versions_guard_opening AFTER INSERT ON public.model_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER model_versions_refuse BEFORE DELETE OR TRUNCATE ON public.model_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER note_versions_guard_closing BEFORE UPDATE ON public.note_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER note_versions_guard_opening AFTER INSERT ON public.note_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER note_versions_refuse BEFORE DELETE OR TRUNCATE ON public.note_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER package_figure_versions_guard_closing BEFORE UPDATE ON public.package_figure_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER package_figure_versions_guard_opening AFTER INSERT ON public.package_figure_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER package_figure_versions_refuse BEFORE DELETE OR TRUNCATE ON public.package_figure_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER package_versions_guard_closing BEFORE UPDATE ON public.package_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER package_versions_guard_opening AFTER INSERT ON public.package_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER package_versions_refuse BEFORE DELETE OR TRUNCATE ON public.package_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER revision_log_guard_revision BEFORE INSERT ON public.revision_log FOR EACH ROW EXECUTE FUNCTION public.registry_guard_revision();
CREATE TRIGGER revision_log_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.revision_log FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER seals_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.seals FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER storage_class_versions_guard_closing BEFORE UPDATE ON public.storage_class_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER storage_class_versions_guard_opening AFTER INSERT ON public.storage_class_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER storage_class_versions_refuse BEFORE DELETE OR TRUNCATE ON public.storage_class_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER tag_log_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.tag_log FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER workload_versions_guard_closing BEFORE UPDATE ON public.workload_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER workload_versions_guard_opening AFTER INSERT ON public.workload_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER workload_versions_refuse BEFORE DELETE OR TRUNCATE ON public.workload_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
