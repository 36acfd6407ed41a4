SELECT pg_catalog.set_config('search_path', '', false);
CREATE FUNCTION public.registry_guard_closing() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF OLD.valid_to IS NOT NULL OR NEW.valid_to IS DISTINCT FROM (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 OR to_jsonb(NEW) - 'valid_to' <> to_jsonb(OLD) - 'valid_to' THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_guard_opening() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF EXISTS (SELECT FROM opened WHERE valid_from <= (SELECT coalesce(max(revision), 0) FROM revision_log)) THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_guard_revision() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', '$user', 'public', 'pg_temp'
    AS $$ BEGIN IF NEW.revision <> (SELECT coalesce(max(revision), 0) FROM revision_log) + 1 THEN RAISE EXCEPTION 'the registry is append-only: change the YAML and run registry ingest' USING ERRCODE = 'integrity_constraint_violation'; END IF; RETURN NEW; END $$;
CREATE FUNCTION public.registry_refuse() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO 'public', '$user', 'public', 'pg_temp'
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
    CONSTRAINT ck_chip_versions_bw_peak_tb_s_label CHECK (((bw_peak_tb_s_label = 'datasheet'::text) OR (bw_peak_tb_s_label = 'published'::text) OR (bw_peak_tb_s_label = 'derived'::text))),
    CONSTRAINT ck_chip_versions_compute_capability_label CHECK (((compute_capability_label = 'datasheet'::text) OR (compute_capability_label = 'published'::text) OR (compute_capability_label = 'derived'::text) OR (substr(compute_capability_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_fp8_above_peak CHECK ((tflops_fp8 > tflops_peak)),
    CONSTRAINT ck_chip_versions_gpus_per_node CHECK (((gpus_per_node > 0) AND (((gpus_per_node)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_node)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_gpus_per_node_label CHECK (((gpus_per_node_label = 'datasheet'::text) OR (gpus_per_node_label = 'published'::text) OR (gpus_per_node_label = 'derived'::text) OR (substr(gpus_per_node_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_gpus_per_rack CHECK (((gpus_per_rack > 0) AND (((gpus_per_rack)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_rack)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_gpus_per_rack_label CHECK (((gpus_per_rack_label = 'datasheet'::text) OR (gpus_per_rack_label = 'published'::text) OR (gpus_per_rack_label = 'derived'::text) OR (substr(gpus_per_rack_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_intra_node_bw_gb_s CHECK (((intra_node_bw_gb_s > (0)::double precision) AND ((intra_node_bw_gb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (intra_node_bw_gb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_intra_node_bw_gb_s_label CHECK (((intra_node_bw_gb_s_label = 'datasheet'::text) OR (intra_node_bw_gb_s_label = 'published'::text) OR (intra_node_bw_gb_s_label = 'derived'::text))),
    CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s CHECK (((intra_rack_bw_gb_s > (0)::double precision) AND ((intra_rack_bw_gb_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (intra_rack_bw_gb_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_intra_rack_bw_gb_s_label CHECK (((intra_rack_bw_gb_s_label = 'datasheet'::text) OR (intra_rack_bw_gb_s_label = 'published'::text) OR (intra_rack_bw_gb_s_label = 'derived'::text))),
    CONSTRAINT ck_chip_versions_memory_gib CHECK (((memory_gib > (0)::double precision) AND ((memory_gib >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (memory_gib <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_memory_gib_label CHECK (((memory_gib_label = 'datasheet'::text) OR (memory_gib_label = 'published'::text) OR (memory_gib_label = 'derived'::text) OR (substr(memory_gib_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_provenance CHECK (((provenance = 'vendor_spec'::text) OR (provenance = 'derived'::text))),
    CONSTRAINT ck_chip_versions_rack_size CHECK (((intra_rack_bw_gb_s IS NULL) OR (gpus_per_rack IS NOT NULL))),
    CONSTRAINT ck_chip_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_chip_versions_sm_count CHECK (((sm_count > 0) AND (((sm_count)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((sm_count)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_chip_versions_sm_count_label CHECK (((sm_count_label = 'datasheet'::text) OR (sm_count_label = 'published'::text) OR (sm_count_label = 'derived'::text) OR (substr(sm_count_label, 1, 9) = 'measured:'::text))),
    CONSTRAINT ck_chip_versions_tflops_fp8 CHECK (((tflops_fp8 > (0)::double precision) AND ((tflops_fp8 >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_fp8 <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_fp8_label CHECK (((tflops_fp8_label = 'datasheet'::text) OR (tflops_fp8_label = 'published'::text) OR (tflops_fp8_label = 'derived'::text))),
    CONSTRAINT ck_chip_versions_tflops_nvfp4 CHECK (((tflops_nvfp4 > (0)::double precision) AND ((tflops_nvfp4 >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_nvfp4 <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_nvfp4_label CHECK (((tflops_nvfp4_label = 'datasheet'::text) OR (tflops_nvfp4_label = 'published'::text) OR (tflops_nvfp4_label = 'derived'::text))),
    CONSTRAINT ck_chip_versions_tflops_peak CHECK (((tflops_peak > (0)::double precision) AND ((tflops_peak >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tflops_peak <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_chip_versions_tflops_peak_label CHECK (((tflops_peak_label = 'datasheet'::text) OR (tflops_peak_label = 'published'::text) OR (tflops_peak_label = 'derived'::text))),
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
    transferred_from text COLLATE pg_catalog."C",
    transfer_rule text COLLATE pg_catalog."C",
    fit_range text COLLATE pg_catalog."C",
    rate_basis text COLLATE pg_catalog."C",
    kernel_impls text COLLATE pg_catalog."C",
    measured_on text COLLATE pg_catalog."C",
    measures text COLLATE pg_catalog."C",
    CONSTRAINT ck_coefficient_versions_ci95 CHECK ((((ci95_low IS NULL) = (ci95_high IS NULL)) AND ((value >= ci95_low) AND (value <= ci95_high)))),
    CONSTRAINT ck_coefficient_versions_copied_from CHECK (((method <> 'copied'::text) OR (copied_from IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_evidenced CHECK ((evidenced = ((method = 'measured'::text) OR (method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text)))),
    CONSTRAINT ck_coefficient_versions_fit_range CHECK (((fit_range IS NULL) OR (method = 'measured'::text) OR (method = 'calibrated'::text) OR (method = 'transferred'::text))),
    CONSTRAINT ck_coefficient_versions_fitted CHECK (((fitted = false) OR (method = 'measured'::text) OR (method = 'calibrated'::text))),
    CONSTRAINT ck_coefficient_versions_kernel_impls CHECK (((kernel_impls IS NULL) OR ((method <> 'assumed'::text) AND (method <> 'not_charged'::text)))),
    CONSTRAINT ck_coefficient_versions_measured_on CHECK (((measured_on IS NULL) OR (method = 'transferred'::text))),
    CONSTRAINT ck_coefficient_versions_measures CHECK (((measures IS NULL) OR (method = 'measured'::text) OR (method = 'calibrated'::text))),
    CONSTRAINT ck_coefficient_versions_method CHECK (((method = 'measured'::text) OR (method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text) OR (method = 'transferred'::text) OR (method = 'roofline'::text) OR (method = 'copied'::text) OR (method = 'assumed'::text) OR (method = 'not_charged'::text))),
    CONSTRAINT ck_coefficient_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_coefficient_versions_rate_basis CHECK (((rate_basis IS NULL) OR ((units = 'bytes_per_us'::text) AND ((rate_basis = 'memory'::text) OR (rate_basis = 'work'::text))))),
    CONSTRAINT ck_coefficient_versions_rationale CHECK (((method = 'measured'::text) OR (rationale IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_sources CHECK (((NOT ((method = 'calibrated'::text) OR (method = 'literature'::text) OR (method = 'vendor_spec'::text) OR (method = 'roofline'::text))) OR (sources IS NOT NULL))),
    CONSTRAINT ck_coefficient_versions_transfer_rule CHECK (((transfer_rule IS NOT NULL) = (method = 'transferred'::text))),
    CONSTRAINT ck_coefficient_versions_transferred_from CHECK (((transferred_from IS NOT NULL) = (method = 'transferred'::text))),
    CONSTRAINT ck_coefficient_versions_units CHECK (((units = 'dimensionless'::text) OR (units = 'us_per_layer'::text) OR (units = 'us_per_request'::text) OR (units = 'us_per_step'::text) OR (units = 'us_per_hop'::text) OR (units = 'us_per_load'::text) OR (units = 'us_per_transfer'::text) OR (units = 'us_per_token'::text) OR (units = 'bytes_per_us'::text) OR (units = 'bytes_per_rank'::text) OR (units = 'bytes_per_token'::text) OR (units = 'tokens'::text) OR (units = 'sm_count'::text))),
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
    coefficient_versions.valid_from AS revision,
    coefficient_versions.transferred_from,
    coefficient_versions.transfer_rule,
    coefficient_versions.fit_range,
    coefficient_versions.rate_basis,
    coefficient_versions.kernel_impls,
    coefficient_versions.measured_on,
    coefficient_versions.measures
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
    coefficient_versions.valid_from AS revision,
    coefficient_versions.transferred_from,
    coefficient_versions.transfer_rule,
    coefficient_versions.fit_range,
    coefficient_versions.rate_basis,
    coefficient_versions.kernel_impls,
    coefficient_versions.measured_on,
    coefficient_versions.measures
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
    CONSTRAINT ck_fabric_versions_inter_node_bw_gb_s_label CHECK (((inter_node_bw_gb_s_label = 'datasheet'::text) OR (inter_node_bw_gb_s_label = 'published'::text) OR (inter_node_bw_gb_s_label = 'derived'::text))),
    CONSTRAINT ck_fabric_versions_provenance CHECK (((provenance = 'vendor_spec'::text) OR (provenance = 'derived'::text))),
    CONSTRAINT ck_fabric_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_fabric_versions_rdma_label CHECK (((rdma_label = 'datasheet'::text) OR (rdma_label = 'published'::text) OR (rdma_label = 'derived'::text)))
);
CREATE VIEW public.chip_fabrics AS
 SELECT chip_versions.name AS chip,
    fabric_versions.name AS fabric,
    chip_versions.intra_node_bw_gb_s,
    fabric_versions.inter_node_bw_gb_s,
    fabric_versions.rdma,
        CASE
            WHEN ((chip_versions.intra_node_bw_gb_s >= (GREATEST(fabric_versions.inter_node_bw_gb_s, (1)::double precision) * (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision)) AND (chip_versions.intra_node_bw_gb_s <= (LEAST(fabric_versions.inter_node_bw_gb_s, (1)::double precision) * ('179700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))) THEN (chip_versions.intra_node_bw_gb_s / fabric_versions.inter_node_bw_gb_s)
            ELSE NULL::double precision
        END AS intra_to_inter_ratio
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
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.provenance,
    version.tflops_peak,
    version.tflops_fp8,
    version.tflops_nvfp4,
    version.bw_peak_tb_s,
    version.memory_gib,
    version.intra_node_bw_gb_s,
    version.sm_count,
    version.compute_capability,
    version.gpus_per_node,
    version.gpus_per_rack,
    version.intra_rack_bw_gb_s,
    NULLIF(substr(((((
        CASE
            WHEN (substr(version.compute_capability_label, 1, 9) = 'measured:'::text) THEN ',ComputeCapability'::text
            ELSE ''::text
        END ||
        CASE
            WHEN (substr(version.gpus_per_node_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerNode'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(version.gpus_per_rack_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerRack'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(version.memory_gib_label, 1, 9) = 'measured:'::text) THEN ',MemoryGiB'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(version.sm_count_label, 1, 9) = 'measured:'::text) THEN ',SMCount'::text
            ELSE ''::text
        END), 2), ''::text) AS measured_keys
   FROM (( SELECT chip_versions.row_id,
            chip_versions.valid_from,
            chip_versions.valid_to,
            chip_versions.document,
            chip_versions.name,
            chip_versions.folded_name,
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
            chip_versions.tflops_peak_label,
            chip_versions.tflops_fp8_label,
            chip_versions.tflops_nvfp4_label,
            chip_versions.bw_peak_tb_s_label,
            chip_versions.intra_node_bw_gb_s_label,
            chip_versions.intra_rack_bw_gb_s_label,
            chip_versions.memory_gib_label,
            chip_versions.sm_count_label,
            chip_versions.gpus_per_node_label,
            chip_versions.gpus_per_rack_label,
            chip_versions.compute_capability_label,
            lag(chip_versions.valid_to) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS previous_end,
            lead(chip_versions.valid_from) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS next_start
           FROM public.chip_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.provenance,
    absent.tflops_peak,
    absent.tflops_fp8,
    absent.tflops_nvfp4,
    absent.bw_peak_tb_s,
    absent.memory_gib,
    absent.intra_node_bw_gb_s,
    absent.sm_count,
    absent.compute_capability,
    absent.gpus_per_node,
    absent.gpus_per_rack,
    absent.intra_rack_bw_gb_s,
    NULLIF(substr(((((
        CASE
            WHEN (substr(absent.compute_capability_label, 1, 9) = 'measured:'::text) THEN ',ComputeCapability'::text
            ELSE ''::text
        END ||
        CASE
            WHEN (substr(absent.gpus_per_node_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerNode'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(absent.gpus_per_rack_label, 1, 9) = 'measured:'::text) THEN ',GPUsPerRack'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(absent.memory_gib_label, 1, 9) = 'measured:'::text) THEN ',MemoryGiB'::text
            ELSE ''::text
        END) ||
        CASE
            WHEN (substr(absent.sm_count_label, 1, 9) = 'measured:'::text) THEN ',SMCount'::text
            ELSE ''::text
        END), 2), ''::text) AS measured_keys
   FROM ((( SELECT chip_versions.row_id,
            chip_versions.valid_from,
            chip_versions.valid_to,
            chip_versions.document,
            chip_versions.name,
            chip_versions.folded_name,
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
            chip_versions.tflops_peak_label,
            chip_versions.tflops_fp8_label,
            chip_versions.tflops_nvfp4_label,
            chip_versions.bw_peak_tb_s_label,
            chip_versions.intra_node_bw_gb_s_label,
            chip_versions.intra_rack_bw_gb_s_label,
            chip_versions.memory_gib_label,
            chip_versions.sm_count_label,
            chip_versions.gpus_per_node_label,
            chip_versions.gpus_per_rack_label,
            chip_versions.compute_capability_label,
            lag(chip_versions.valid_to) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS previous_end,
            lead(chip_versions.valid_from) OVER (PARTITION BY chip_versions.name ORDER BY chip_versions.row_id) AS next_start
           FROM public.chip_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.chip_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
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
CREATE TABLE public.clean_document_cache (
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.measurement_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    type text NOT NULL COLLATE pg_catalog."C",
    raw text COLLATE pg_catalog."C",
    sha256 text NOT NULL COLLATE pg_catalog."C",
    row_count bigint NOT NULL,
    tool text COLLATE pg_catalog."C",
    source text COLLATE pg_catalog."C",
    licence text COLLATE pg_catalog."C",
    description text COLLATE pg_catalog."C",
    CONSTRAINT ck_measurement_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_measurement_versions_rows CHECK ((row_count > 0)),
    CONSTRAINT ck_measurement_versions_type CHECK (((type = 'serving'::text) OR (type = 'collective'::text) OR (type = 'gemm'::text)))
);
CREATE VIEW public.coefficient_evidence AS
 SELECT source.coefficient_id,
        CASE
            WHEN ((substr(source.cite, 1, 12) = 'measurement:'::text) AND ((length(source.cite) - 64) > 13)) THEN substr(source.cite, 13, (((length(source.cite) - 64) - 12) - 1))
            ELSE NULL::text
        END AS measurement,
    lower(substr(source.cite, ((length(source.cite) - 64) + 1))) AS sha256,
    (measurement_versions.name IS NOT NULL) AS held,
    (COALESCE(measurement_versions.sha256, ''::text) = lower(substr(source.cite, ((length(source.cite) - 64) + 1)))) AS current
   FROM (( SELECT coefficient_versions.id AS coefficient_id,
            ((item.value)::json ->> 'kind'::text) AS kind,
            ((item.value)::json ->> 'cite'::text) AS cite,
            ((item.value)::json ->> 'role'::text) AS role
           FROM (public.coefficient_versions
             JOIN LATERAL json_array_elements_text((coefficient_versions.sources)::json) item(value) ON (true))
          WHERE ((coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))) source
     LEFT JOIN public.measurement_versions ON (((measurement_versions.name =
        CASE
            WHEN ((substr(source.cite, 1, 12) = 'measurement:'::text) AND ((length(source.cite) - 64) > 13)) THEN substr(source.cite, 13, (((length(source.cite) - 64) - 12) - 1))
            ELSE NULL::text
        END) AND (measurement_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(measurement_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((substr(source.cite, 1, 12) = 'measurement:'::text) AND ((length(source.cite) - 64) > 13) AND (substr(source.cite, (length(source.cite) - 64), 1) = '@'::text));
CREATE TABLE public.coefficient_moves (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    move text NOT NULL COLLATE pg_catalog."C",
    previous_id text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_coefficient_moves_move CHECK (((move = 'rescoped'::text) OR (move = 'renumbered'::text) OR (move = 'reordered'::text))),
    CONSTRAINT ck_coefficient_moves_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.coefficient_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (older.row_id IS NOT NULL) THEN 'changed'::text
            ELSE 'added'::text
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
    older.scope AS previous_scope,
    newer.transferred_from,
    newer.transfer_rule,
    newer.fit_range,
    newer.rate_basis,
    newer.kernel_impls,
    newer.measured_on,
    newer.measures
   FROM ((((public.coefficient_versions newer
     JOIN public.revision_log ON ((revision_log.revision = newer.valid_from)))
     LEFT JOIN public.coefficient_moves got ON (((got.id = newer.id) AND (got.valid_from = revision_log.revision) AND (got.move <> 'reordered'::text))))
     LEFT JOIN public.coefficient_moves left_behind ON (((left_behind.previous_id = newer.id) AND (left_behind.valid_from = revision_log.revision) AND (left_behind.move <> 'reordered'::text))))
     LEFT JOIN public.coefficient_versions older ON (((older.id = COALESCE(got.previous_id,
        CASE
            WHEN (left_behind.id IS NULL) THEN newer.id
            ELSE NULL::text
        END)) AND (older.valid_to = newer.valid_from))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(got.move, ''::text) <> 'renumbered'::text))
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
    older.scope AS previous_scope,
    newer.transferred_from,
    newer.transfer_rule,
    newer.fit_range,
    newer.rate_basis,
    newer.kernel_impls,
    newer.measured_on,
    newer.measures
   FROM ((((public.coefficient_versions older
     JOIN public.revision_log ON ((revision_log.revision = older.valid_to)))
     LEFT JOIN public.coefficient_moves got ON (((got.id = older.id) AND (got.valid_from = revision_log.revision) AND (got.move <> 'reordered'::text))))
     LEFT JOIN public.coefficient_moves left_behind ON (((left_behind.previous_id = older.id) AND (left_behind.valid_from = revision_log.revision) AND (left_behind.move <> 'reordered'::text))))
     LEFT JOIN public.coefficient_versions newer ON (((newer.id = older.id) AND (newer.valid_from = older.valid_to) AND (got.id IS NULL))))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (newer.row_id IS NULL) AND (left_behind.id IS NULL))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'reordered'::text AS change,
    version.set_name,
    version.name,
    version.scope,
    version.value,
    version.value AS previous_value,
    version.units,
    version.units AS previous_units,
    version.method,
    version.method AS previous_method,
    version.fitted,
    version.ci95_low,
    version.ci95_high,
    version.rationale,
    version.sources,
    version.id,
    version.scope AS previous_scope,
    version.transferred_from,
    version.transfer_rule,
    version.fit_range,
    version.rate_basis,
    version.kernel_impls,
    version.measured_on,
    version.measures
   FROM ((public.coefficient_moves
     JOIN public.revision_log ON ((revision_log.revision = coefficient_moves.valid_from)))
     LEFT JOIN public.coefficient_versions version ON (((version.id = coefficient_moves.id) AND (version.valid_from = ( SELECT max(any_version.valid_from) AS max_1
           FROM public.coefficient_versions any_version
          WHERE ((any_version.id = coefficient_moves.id) AND (any_version.valid_from <= coefficient_moves.valid_from)))))))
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
    coefficient_versions.valid_from AS revision,
    coefficient_versions.transferred_from,
    coefficient_versions.transfer_rule,
    coefficient_versions.fit_range,
    coefficient_versions.rate_basis,
    coefficient_versions.kernel_impls,
    coefficient_versions.measured_on,
    coefficient_versions.measures
   FROM public.coefficient_versions
  WHERE ((coefficient_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(coefficient_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.collective_row_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    "row" bigint NOT NULL,
    hardware text NOT NULL COLLATE pg_catalog."C",
    fabric text COLLATE pg_catalog."C",
    operation text NOT NULL COLLATE pg_catalog."C",
    dtype text NOT NULL COLLATE pg_catalog."C",
    ranks bigint NOT NULL,
    nodes bigint,
    bytes bigint NOT NULL,
    time_us double precision NOT NULL,
    kernel text COLLATE pg_catalog."C",
    CONSTRAINT ck_collective_row_versions_bytes CHECK (((bytes > 0) AND (((bytes)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((bytes)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_collective_row_versions_nodes CHECK (((nodes > 0) AND (((nodes)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((nodes)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_collective_row_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_collective_row_versions_ranks CHECK (((ranks > 0) AND (((ranks)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((ranks)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_collective_row_versions_spread CHECK ((nodes <= ranks)),
    CONSTRAINT ck_collective_row_versions_time_us CHECK (((time_us > (0)::double precision) AND ((time_us >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (time_us <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))))
);
CREATE VIEW public.collective_measurements AS
 SELECT measurement_versions.name AS measurement,
    collective_row_versions."row",
    collective_row_versions.hardware,
    collective_row_versions.fabric,
    collective_row_versions.operation,
    collective_row_versions.dtype,
    collective_row_versions.ranks,
    collective_row_versions.nodes,
    collective_row_versions.bytes,
    collective_row_versions.time_us,
    collective_row_versions.kernel
   FROM (public.measurement_versions
     JOIN public.collective_row_versions ON ((collective_row_versions.document = measurement_versions.document)))
  WHERE ((measurement_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(measurement_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (collective_row_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(collective_row_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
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
CREATE TABLE public.deployment_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    pools text NOT NULL COLLATE pg_catalog."C",
    offload text COLLATE pg_catalog."C",
    pd_transfer text COLLATE pg_catalog."C",
    router text COLLATE pg_catalog."C",
    scenario text COLLATE pg_catalog."C",
    CONSTRAINT ck_deployment_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.deployment_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.scenario,
    version.pools,
    version.offload,
    version.pd_transfer
   FROM (( SELECT deployment_versions.row_id,
            deployment_versions.valid_from,
            deployment_versions.valid_to,
            deployment_versions.document,
            deployment_versions.name,
            deployment_versions.pools,
            deployment_versions.offload,
            deployment_versions.pd_transfer,
            deployment_versions.router,
            deployment_versions.scenario,
            lag(deployment_versions.valid_to) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS previous_end,
            lead(deployment_versions.valid_from) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS next_start
           FROM public.deployment_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.scenario,
    absent.pools,
    absent.offload,
    absent.pd_transfer
   FROM ((( SELECT deployment_versions.row_id,
            deployment_versions.valid_from,
            deployment_versions.valid_to,
            deployment_versions.document,
            deployment_versions.name,
            deployment_versions.pools,
            deployment_versions.offload,
            deployment_versions.pd_transfer,
            deployment_versions.router,
            deployment_versions.scenario,
            lag(deployment_versions.valid_to) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS previous_end,
            lead(deployment_versions.valid_from) OVER (PARTITION BY deployment_versions.name ORDER BY deployment_versions.row_id) AS next_start
           FROM public.deployment_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.deployment_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
  ORDER BY 1;
CREATE TABLE public.deployment_pool_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    deployment text NOT NULL COLLATE pg_catalog."C",
    scenario text COLLATE pg_catalog."C",
    pool bigint NOT NULL,
    role text NOT NULL COLLATE pg_catalog."C",
    nodes bigint NOT NULL,
    tp bigint NOT NULL,
    pp bigint NOT NULL,
    dp bigint NOT NULL,
    ep bigint NOT NULL,
    dp_local bigint,
    pcp bigint,
    dcp bigint,
    enable_expert_parallel boolean,
    data_parallel_load_balancing text COLLATE pg_catalog."C",
    quantization text COLLATE pg_catalog."C",
    kv_cache_dtype text COLLATE pg_catalog."C",
    block_size bigint,
    max_num_seqs bigint,
    max_num_batched_tokens bigint,
    max_model_len bigint,
    kv_cache_memory_bytes bigint,
    max_cudagraph_capture_size bigint,
    prefix_cache_retention_interval bigint,
    gpu_memory_utilization double precision,
    watermark double precision,
    enable_prefix_caching boolean,
    enable_chunked_prefill boolean,
    async_scheduling boolean,
    disable_custom_all_reduce boolean,
    disable_cascade_attn boolean,
    all2all_backend text COLLATE pg_catalog."C",
    cudagraph_mode text COLLATE pg_catalog."C",
    speculative_method text COLLATE pg_catalog."C",
    num_speculative_tokens bigint,
    engine text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_deployment_pool_versions_dp CHECK (((dp > 0) AND (((dp)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((dp)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_deployment_pool_versions_nodes CHECK (((nodes > 0) AND (((nodes)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((nodes)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_deployment_pool_versions_pp CHECK (((pp > 0) AND (((pp)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((pp)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_deployment_pool_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_deployment_pool_versions_role CHECK (((role = 'colocated'::text) OR (role = 'prefill'::text) OR (role = 'decode'::text))),
    CONSTRAINT ck_deployment_pool_versions_tp CHECK (((tp > 0) AND (((tp)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((tp)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric))))
);
CREATE VIEW public.deployment_pools AS
 SELECT deployment_pool_versions.deployment,
    deployment_pool_versions.scenario,
    deployment_pool_versions.pool,
    deployment_pool_versions.role,
    deployment_pool_versions.nodes,
    deployment_pool_versions.tp,
    deployment_pool_versions.pp,
    deployment_pool_versions.dp,
    deployment_pool_versions.ep,
    deployment_pool_versions.dp_local,
    deployment_pool_versions.pcp,
    deployment_pool_versions.dcp,
    deployment_pool_versions.enable_expert_parallel,
    deployment_pool_versions.data_parallel_load_balancing,
    deployment_pool_versions.quantization,
    deployment_pool_versions.kv_cache_dtype,
    deployment_pool_versions.block_size,
    deployment_pool_versions.max_num_seqs,
    deployment_pool_versions.max_num_batched_tokens,
    deployment_pool_versions.max_model_len,
    deployment_pool_versions.kv_cache_memory_bytes,
    deployment_pool_versions.max_cudagraph_capture_size,
    deployment_pool_versions.prefix_cache_retention_interval,
    deployment_pool_versions.gpu_memory_utilization,
    deployment_pool_versions.watermark,
    deployment_pool_versions.enable_prefix_caching,
    deployment_pool_versions.enable_chunked_prefill,
    deployment_pool_versions.async_scheduling,
    deployment_pool_versions.disable_custom_all_reduce,
    deployment_pool_versions.disable_cascade_attn,
    deployment_pool_versions.all2all_backend,
    deployment_pool_versions.cudagraph_mode,
    deployment_pool_versions.speculative_method,
    deployment_pool_versions.num_speculative_tokens,
    deployment_pool_versions.engine,
    deployment_pool_versions.valid_from AS revision
   FROM public.deployment_pool_versions
  WHERE ((deployment_pool_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(deployment_pool_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.deployments AS
 SELECT deployment_versions.name,
    deployment_versions.scenario,
    deployment_versions.pools,
    deployment_versions.offload,
    deployment_versions.pd_transfer,
    deployment_versions.valid_from AS revision
   FROM public.deployment_versions
  WHERE ((deployment_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(deployment_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.document_homes (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    repository text NOT NULL COLLATE pg_catalog."C",
    place text NOT NULL COLLATE pg_catalog."C",
    documents text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.evaluation_point_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    evaluation text NOT NULL COLLATE pg_catalog."C",
    scenario text NOT NULL COLLATE pg_catalog."C",
    concurrency bigint NOT NULL,
    completed_requests bigint,
    output_tokens_per_sec double precision,
    input_tokens_per_sec double precision,
    ttft_ms double precision,
    itl_ms double precision,
    e2e_ms double precision,
    mean_isl bigint,
    mean_osl bigint,
    preemptions bigint,
    kv_utilization double precision,
    prefix_cache_hit_rate double precision,
    CONSTRAINT ck_evaluation_point_versions_concurrency CHECK (((concurrency > 0) AND (((concurrency)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((concurrency)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_evaluation_point_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.evaluation_points AS
 SELECT evaluation_point_versions.evaluation,
    evaluation_point_versions.scenario,
    evaluation_point_versions.concurrency,
    evaluation_point_versions.completed_requests,
    evaluation_point_versions.output_tokens_per_sec,
    evaluation_point_versions.input_tokens_per_sec,
    evaluation_point_versions.ttft_ms,
    evaluation_point_versions.itl_ms,
    evaluation_point_versions.e2e_ms,
    evaluation_point_versions.mean_isl,
    evaluation_point_versions.mean_osl,
    evaluation_point_versions.preemptions,
    evaluation_point_versions.kv_utilization,
    evaluation_point_versions.prefix_cache_hit_rate,
    evaluation_point_versions.valid_from AS revision
   FROM public.evaluation_point_versions
  WHERE ((evaluation_point_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(evaluation_point_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.evaluation_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    scenario text NOT NULL COLLATE pg_catalog."C",
    harness text NOT NULL COLLATE pg_catalog."C",
    harness_version text COLLATE pg_catalog."C",
    engine_version text NOT NULL COLLATE pg_catalog."C",
    date text COLLATE pg_catalog."C",
    points text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_evaluation_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.evaluations AS
 SELECT evaluation_versions.name,
    evaluation_versions.scenario,
    evaluation_versions.harness,
    evaluation_versions.harness_version,
    evaluation_versions.engine_version,
    evaluation_versions.date,
    evaluation_versions.valid_from AS revision
   FROM public.evaluation_versions
  WHERE ((evaluation_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(evaluation_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.fabric_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.provenance,
    version.inter_node_bw_gb_s,
    version.rdma
   FROM (( SELECT fabric_versions.row_id,
            fabric_versions.valid_from,
            fabric_versions.valid_to,
            fabric_versions.document,
            fabric_versions.name,
            fabric_versions.provenance,
            fabric_versions.inter_node_bw_gb_s,
            fabric_versions.rdma,
            fabric_versions.inter_node_bw_gb_s_label,
            fabric_versions.rdma_label,
            lag(fabric_versions.valid_to) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS previous_end,
            lead(fabric_versions.valid_from) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS next_start
           FROM public.fabric_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.provenance,
    absent.inter_node_bw_gb_s,
    absent.rdma
   FROM ((( SELECT fabric_versions.row_id,
            fabric_versions.valid_from,
            fabric_versions.valid_to,
            fabric_versions.document,
            fabric_versions.name,
            fabric_versions.provenance,
            fabric_versions.inter_node_bw_gb_s,
            fabric_versions.rdma,
            fabric_versions.inter_node_bw_gb_s_label,
            fabric_versions.rdma_label,
            lag(fabric_versions.valid_to) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS previous_end,
            lead(fabric_versions.valid_from) OVER (PARTITION BY fabric_versions.name ORDER BY fabric_versions.row_id) AS next_start
           FROM public.fabric_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.fabric_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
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
CREATE TABLE public.gemm_row_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    "row" bigint NOT NULL,
    hardware text NOT NULL COLLATE pg_catalog."C",
    dtype text NOT NULL COLLATE pg_catalog."C",
    m bigint NOT NULL,
    n bigint NOT NULL,
    k bigint NOT NULL,
    time_us double precision NOT NULL,
    kernel text COLLATE pg_catalog."C",
    CONSTRAINT ck_gemm_row_versions_k CHECK (((k > 0) AND (((k)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((k)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_gemm_row_versions_m CHECK (((m > 0) AND (((m)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((m)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_gemm_row_versions_n CHECK (((n > 0) AND (((n)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((n)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_gemm_row_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_gemm_row_versions_time_us CHECK (((time_us > (0)::double precision) AND ((time_us >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (time_us <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))))
);
CREATE VIEW public.gemm_measurements AS
 SELECT measurement_versions.name AS measurement,
    gemm_row_versions."row",
    gemm_row_versions.hardware,
    gemm_row_versions.dtype,
    gemm_row_versions.m,
    gemm_row_versions.n,
    gemm_row_versions.k,
    gemm_row_versions.time_us,
    gemm_row_versions.kernel
   FROM (public.measurement_versions
     JOIN public.gemm_row_versions ON ((gemm_row_versions.document = measurement_versions.document)))
  WHERE ((measurement_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(measurement_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (gemm_row_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(gemm_row_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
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
    dirty boolean NOT NULL,
    branch text COLLATE pg_catalog."C",
    work_tree text COLLATE pg_catalog."C",
    ancestors text COLLATE pg_catalog."C",
    replaced_files text COLLATE pg_catalog."C"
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
CREATE VIEW public.measurement_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.type,
    version.row_count,
    version.sha256,
    version.tool,
    version.source,
    version.licence,
    version.description,
    version.raw
   FROM (( SELECT measurement_versions.row_id,
            measurement_versions.valid_from,
            measurement_versions.valid_to,
            measurement_versions.document,
            measurement_versions.name,
            measurement_versions.type,
            measurement_versions.raw,
            measurement_versions.sha256,
            measurement_versions.row_count,
            measurement_versions.tool,
            measurement_versions.source,
            measurement_versions.licence,
            measurement_versions.description,
            lag(measurement_versions.valid_to) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS previous_end,
            lead(measurement_versions.valid_from) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS next_start
           FROM public.measurement_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.type,
    absent.row_count,
    absent.sha256,
    absent.tool,
    absent.source,
    absent.licence,
    absent.description,
    absent.raw
   FROM ((( SELECT measurement_versions.row_id,
            measurement_versions.valid_from,
            measurement_versions.valid_to,
            measurement_versions.document,
            measurement_versions.name,
            measurement_versions.type,
            measurement_versions.raw,
            measurement_versions.sha256,
            measurement_versions.row_count,
            measurement_versions.tool,
            measurement_versions.source,
            measurement_versions.licence,
            measurement_versions.description,
            lag(measurement_versions.valid_to) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS previous_end,
            lead(measurement_versions.valid_from) OVER (PARTITION BY measurement_versions.name ORDER BY measurement_versions.row_id) AS next_start
           FROM public.measurement_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.measurement_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
  ORDER BY 1;
CREATE VIEW public.measurements AS
 SELECT measurement_versions.name,
    measurement_versions.type,
    measurement_versions.row_count,
    measurement_versions.sha256,
    measurement_versions.tool,
    measurement_versions.source,
    measurement_versions.licence,
    measurement_versions.description,
    measurement_versions.raw,
    measurement_versions.valid_from AS revision
   FROM public.measurement_versions
  WHERE ((measurement_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(measurement_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.model_size_cache (
    row_id bigint NOT NULL,
    formulas text NOT NULL COLLATE pg_catalog."C",
    model_type text COLLATE pg_catalog."C",
    parameters bigint,
    layers bigint,
    hidden_size bigint,
    num_heads bigint,
    num_kv_heads bigint,
    head_dim bigint,
    vocab_size bigint,
    stored_bytes bigint,
    active_parameters bigint,
    stored_format text COLLATE pg_catalog."C",
    kv_dtype text COLLATE pg_catalog."C",
    vision_parameters bigint,
    sizes_from text COLLATE pg_catalog."C"
);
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
    source_path text COLLATE pg_catalog."C",
    shard_index text COLLATE pg_catalog."C",
    headers text COLLATE pg_catalog."C",
    drafters text COLLATE pg_catalog."C",
    targets text COLLATE pg_catalog."C",
    sizes text COLLATE pg_catalog."C",
    side_files text COLLATE pg_catalog."C",
    pattern_order text COLLATE pg_catalog."C",
    CONSTRAINT ck_model_versions_config CHECK (((config_json IS NOT NULL) OR (config_sha256 IS NOT NULL) OR (sizes IS NOT NULL))),
    CONSTRAINT ck_model_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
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
 SELECT model_versions.name AS model,
    parts.part,
    dtypes.dtype,
    (((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1000000000.0)::double precision) AS weights_gb,
    (ceil(((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > ((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint AS chips,
    (((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) / ((ceil(((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > ((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint)::double precision) / (
        CASE
            WHEN ((parts.bw_peak_tb_s >= (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (parts.bw_peak_tb_s <= ('1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) THEN parts.bw_peak_tb_s
            ELSE NULL::double precision
        END * (0.9313225746154785)::double precision)) AS read_ms,
    ((1000.0)::double precision / (((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) / ((ceil(((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > ((((model_size_cache.parameters)::double precision * dtypes.weight_bytes) / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint)::double precision) / (
        CASE
            WHEN ((parts.bw_peak_tb_s >= (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (parts.bw_peak_tb_s <= ('1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) THEN parts.bw_peak_tb_s
            ELSE NULL::double precision
        END * (0.9313225746154785)::double precision))) AS tokens_per_s,
    parts.capacity_provenance,
    model_size_cache.sizes_from
   FROM (((public.model_versions
     LEFT JOIN public.model_size_cache ON ((model_size_cache.row_id = model_versions.row_id)))
     JOIN ( SELECT names.name AS part,
            COALESCE(chip_versions.bw_peak_tb_s, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'BwPeakTBs'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bw_peak_tb_s,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN (( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision)
                    ELSE chip_versions.memory_gib
                END AS capacity_gib,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN ( SELECT package_figure_versions.status
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log))))
                    ELSE COALESCE(chip_versions.memory_gib_label, chip_versions.provenance)
                END AS capacity_provenance,
            COALESCE(chip_versions.tflops_peak, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bf16,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS bf16_status,
            COALESCE(chip_versions.tflops_fp8, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS fp8,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS fp8_status,
            COALESCE(chip_versions.tflops_nvfp4, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS nvfp4,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS nvfp4_status
           FROM (( SELECT max(members.name) AS name,
                    max(members.chip) AS chip,
                    max(members.package) AS package
                   FROM ( SELECT chip_versions_1.name,
                            chip_versions_1.name AS chip,
                            NULL::text AS package
                           FROM public.chip_versions chip_versions_1
                          WHERE ((chip_versions_1.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(chip_versions_1.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))
                        UNION ALL
                         SELECT package_versions.name,
                            NULL::text AS anon_1,
                            package_versions.name AS name__1
                           FROM public.package_versions
                          WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))) members
                  GROUP BY (lower(members.name))) names
             LEFT JOIN public.chip_versions ON (((chip_versions.name = names.chip) AND (chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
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
  WHERE ((model_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(model_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.model_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.repo,
    version.source_revision,
    ( SELECT model_size_cache.model_type
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS model_type,
    ( SELECT model_size_cache.parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS parameters,
    ( SELECT model_size_cache.layers
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS layers,
    ( SELECT model_size_cache.hidden_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS hidden_size,
    ( SELECT model_size_cache.num_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS num_heads,
    ( SELECT model_size_cache.num_kv_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS num_kv_heads,
    ( SELECT model_size_cache.head_dim
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS head_dim,
    ( SELECT model_size_cache.vocab_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS vocab_size,
    ( SELECT model_size_cache.stored_bytes
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS stored_bytes,
    ( SELECT model_size_cache.active_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS active_parameters,
    ( SELECT model_size_cache.stored_format
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS stored_format,
    ( SELECT model_size_cache.kv_dtype
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS kv_dtype,
    ( SELECT model_size_cache.vision_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS vision_parameters,
    ( SELECT model_size_cache.sizes_from
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = version.row_id)) AS sizes_from
   FROM (( SELECT model_versions.row_id,
            model_versions.valid_from,
            model_versions.valid_to,
            model_versions.document,
            model_versions.name,
            model_versions.provider,
            model_versions.repo,
            model_versions.source_revision,
            model_versions.retrieved,
            model_versions.licence_id,
            model_versions.licence_evidence,
            model_versions.config_sha256,
            model_versions.config_json,
            model_versions.graph_digest,
            model_versions.source_path,
            model_versions.shard_index,
            model_versions.headers,
            model_versions.drafters,
            model_versions.targets,
            model_versions.sizes,
            model_versions.side_files,
            model_versions.pattern_order,
            lag(model_versions.valid_to) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS previous_end,
            lead(model_versions.valid_from) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS next_start
           FROM public.model_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.repo,
    absent.source_revision,
    ( SELECT model_size_cache.model_type
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS model_type,
    ( SELECT model_size_cache.parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS parameters,
    ( SELECT model_size_cache.layers
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS layers,
    ( SELECT model_size_cache.hidden_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS hidden_size,
    ( SELECT model_size_cache.num_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS num_heads,
    ( SELECT model_size_cache.num_kv_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS num_kv_heads,
    ( SELECT model_size_cache.head_dim
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS head_dim,
    ( SELECT model_size_cache.vocab_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS vocab_size,
    ( SELECT model_size_cache.stored_bytes
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS stored_bytes,
    ( SELECT model_size_cache.active_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS active_parameters,
    ( SELECT model_size_cache.stored_format
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS stored_format,
    ( SELECT model_size_cache.kv_dtype
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS kv_dtype,
    ( SELECT model_size_cache.vision_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS vision_parameters,
    ( SELECT model_size_cache.sizes_from
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = absent.row_id)) AS sizes_from
   FROM ((( SELECT model_versions.row_id,
            model_versions.valid_from,
            model_versions.valid_to,
            model_versions.document,
            model_versions.name,
            model_versions.provider,
            model_versions.repo,
            model_versions.source_revision,
            model_versions.retrieved,
            model_versions.licence_id,
            model_versions.licence_evidence,
            model_versions.config_sha256,
            model_versions.config_json,
            model_versions.graph_digest,
            model_versions.source_path,
            model_versions.shard_index,
            model_versions.headers,
            model_versions.drafters,
            model_versions.targets,
            model_versions.sizes,
            model_versions.side_files,
            model_versions.pattern_order,
            lag(model_versions.valid_to) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS previous_end,
            lead(model_versions.valid_from) OVER (PARTITION BY model_versions.name ORDER BY model_versions.row_id) AS next_start
           FROM public.model_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.model_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
  ORDER BY 1;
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
CREATE VIEW public.models AS
 SELECT model_versions.name,
    model_versions.repo,
    model_versions.source_revision,
    ( SELECT model_size_cache.model_type
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS model_type,
    ( SELECT model_size_cache.parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS parameters,
    ( SELECT model_size_cache.layers
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS layers,
    ( SELECT model_size_cache.hidden_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS hidden_size,
    ( SELECT model_size_cache.num_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS num_heads,
    ( SELECT model_size_cache.num_kv_heads
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS num_kv_heads,
    ( SELECT model_size_cache.head_dim
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS head_dim,
    ( SELECT model_size_cache.vocab_size
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS vocab_size,
    model_versions.valid_from AS revision,
    ( SELECT model_size_cache.stored_bytes
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS stored_bytes,
    ( SELECT model_size_cache.active_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS active_parameters,
    ( SELECT model_size_cache.stored_format
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS stored_format,
    ( SELECT model_size_cache.kv_dtype
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS kv_dtype,
    ( SELECT model_size_cache.vision_parameters
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS vision_parameters,
    ( SELECT model_size_cache.sizes_from
           FROM public.model_size_cache
          WHERE (model_size_cache.row_id = model_versions.row_id)) AS sizes_from
   FROM public.model_versions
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
CREATE VIEW public.package_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.title,
    version.preliminary,
    version.figures,
    version.sources
   FROM (( SELECT package_versions.row_id,
            package_versions.valid_from,
            package_versions.valid_to,
            package_versions.document,
            package_versions.name,
            package_versions.title,
            package_versions.preliminary,
            package_versions.sources,
            package_versions.figures,
            lag(package_versions.valid_to) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS previous_end,
            lead(package_versions.valid_from) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS next_start
           FROM public.package_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.title,
    absent.preliminary,
    absent.figures,
    absent.sources
   FROM ((( SELECT package_versions.row_id,
            package_versions.valid_from,
            package_versions.valid_to,
            package_versions.document,
            package_versions.name,
            package_versions.title,
            package_versions.preliminary,
            package_versions.sources,
            package_versions.figures,
            lag(package_versions.valid_to) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS previous_end,
            lead(package_versions.valid_from) OVER (PARTITION BY package_versions.name ORDER BY package_versions.row_id) AS next_start
           FROM public.package_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.package_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
  ORDER BY 1;
CREATE VIEW public.packages AS
 SELECT package_versions.name,
    package_versions.title,
    package_versions.preliminary,
    package_versions.valid_from AS revision
   FROM public.package_versions
  WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.part_price_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    price_list text NOT NULL COLLATE pg_catalog."C",
    part text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    per_chip_hour double precision NOT NULL,
    CONSTRAINT ck_part_price_versions_per_chip_hour CHECK (((per_chip_hour > (0)::double precision) AND ((per_chip_hour >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (per_chip_hour <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_part_price_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE TABLE public.price_list_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    currency text NOT NULL COLLATE pg_catalog."C",
    date text NOT NULL COLLATE pg_catalog."C",
    source text NOT NULL COLLATE pg_catalog."C",
    per_chip_hour text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_price_list_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.price_lists AS
 SELECT price_list_versions.name,
    price_list_versions.currency,
    price_list_versions.date,
    price_list_versions.source,
    price_list_versions.valid_from AS revision
   FROM public.price_list_versions
  WHERE ((price_list_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(price_list_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.prices AS
 SELECT price_list_versions.name,
    part_price_versions.part,
    part_price_versions.per_chip_hour,
    part_price_versions.currency,
    price_list_versions.date,
    price_list_versions.source,
    part_price_versions.valid_from AS revision
   FROM (public.part_price_versions
     JOIN public.price_list_versions ON (((price_list_versions.name = part_price_versions.price_list) AND (price_list_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(price_list_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)))))
  WHERE ((part_price_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(part_price_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.rejections AS
 SELECT git_rejections.revision,
    git_rejections.git_commit,
    git_rejections.path,
    git_rejections.problems
   FROM public.git_rejections
  WHERE (git_rejections.revision <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log));
CREATE TABLE public.review_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL COLLATE pg_catalog."C",
    rule text NOT NULL COLLATE pg_catalog."C",
    subject text NOT NULL COLLATE pg_catalog."C",
    reason text NOT NULL COLLATE pg_catalog."C",
    author text NOT NULL COLLATE pg_catalog."C",
    until text COLLATE pg_catalog."C",
    seen text NOT NULL COLLATE pg_catalog."C",
    digests text NOT NULL COLLATE pg_catalog."C",
    CONSTRAINT ck_review_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.reviews AS
 SELECT review_versions.name,
    review_versions.rule,
    review_versions.subject,
    review_versions.reason,
    review_versions.author,
    review_versions.until,
    review_versions.seen,
    review_versions.valid_from AS revision
   FROM public.review_versions
  WHERE ((review_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(review_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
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
        CASE
            WHEN ((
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
            END >= (GREATEST(parts.bw_peak_tb_s, (1)::double precision) * (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision)) AND (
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
            END <= (LEAST(parts.bw_peak_tb_s, (1)::double precision) * ('179700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))) THEN (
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
            END / parts.bw_peak_tb_s)
            ELSE NULL::double precision
        END AS ridge_flop_per_byte,
        CASE
            WHEN ((parts.capacity_gib >= (GREATEST((parts.bw_peak_tb_s * (0.9313225746154785)::double precision), (1)::double precision) * (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision)) AND (parts.capacity_gib <= (LEAST((parts.bw_peak_tb_s * (0.9313225746154785)::double precision), (1)::double precision) * ('179700000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))) THEN (parts.capacity_gib / (parts.bw_peak_tb_s * (0.9313225746154785)::double precision))
            ELSE NULL::double precision
        END AS full_read_ms,
    parts.capacity_provenance
   FROM (( SELECT names.name AS part,
            COALESCE(chip_versions.bw_peak_tb_s, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'BwPeakTBs'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bw_peak_tb_s,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN (( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision)
                    ELSE chip_versions.memory_gib
                END AS capacity_gib,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN ( SELECT package_figure_versions.status
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log))))
                    ELSE COALESCE(chip_versions.memory_gib_label, chip_versions.provenance)
                END AS capacity_provenance,
            COALESCE(chip_versions.tflops_peak, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bf16,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS bf16_status,
            COALESCE(chip_versions.tflops_fp8, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS fp8,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS fp8_status,
            COALESCE(chip_versions.tflops_nvfp4, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS nvfp4,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS nvfp4_status
           FROM (( SELECT max(members.name) AS name,
                    max(members.chip) AS chip,
                    max(members.package) AS package
                   FROM ( SELECT chip_versions_1.name,
                            chip_versions_1.name AS chip,
                            NULL::text AS package
                           FROM public.chip_versions chip_versions_1
                          WHERE ((chip_versions_1.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(chip_versions_1.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))
                        UNION ALL
                         SELECT package_versions.name,
                            NULL::text AS anon_1,
                            package_versions.name AS name__1
                           FROM public.package_versions
                          WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))) members
                  GROUP BY (lower(members.name))) names
             LEFT JOIN public.chip_versions ON (((chip_versions.name = names.chip) AND (chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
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
CREATE TABLE public.scenario_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL COLLATE pg_catalog."C",
    model text NOT NULL COLLATE pg_catalog."C",
    coefficients text NOT NULL COLLATE pg_catalog."C",
    engine_kind text COLLATE pg_catalog."C",
    engine_release text COLLATE pg_catalog."C",
    engine_version text COLLATE pg_catalog."C",
    workload_shape text COLLATE pg_catalog."C",
    workload_trace text COLLATE pg_catalog."C",
    workload_replay text COLLATE pg_catalog."C",
    acceptance text COLLATE pg_catalog."C",
    routing text COLLATE pg_catalog."C",
    hardware text NOT NULL COLLATE pg_catalog."C",
    fabric text COLLATE pg_catalog."C",
    nodes bigint NOT NULL,
    gpus_per_node bigint,
    gpus_per_rack bigint,
    storage text COLLATE pg_catalog."C",
    switch_groups text COLLATE pg_catalog."C",
    uplink_oversubscription double precision,
    pools text COLLATE pg_catalog."C",
    CONSTRAINT ck_scenario_versions_gpus_per_node CHECK (((gpus_per_node > 0) AND (((gpus_per_node)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_node)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_scenario_versions_gpus_per_rack CHECK (((gpus_per_rack > 0) AND (((gpus_per_rack)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((gpus_per_rack)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_scenario_versions_nodes CHECK (((nodes > 0) AND (((nodes)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((nodes)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_scenario_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from)))
);
CREATE VIEW public.scenario_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.model,
    version.hardware,
    version.fabric,
    version.nodes,
    version.gpus_per_node,
    version.gpus_per_rack,
    COALESCE(version.engine_kind, 'vllm'::text) AS engine,
    COALESCE(version.engine_release, version.engine_version) AS engine_version,
        CASE
            WHEN (version.workload_shape IS NOT NULL) THEN 'shape'::text
            WHEN (version.workload_trace IS NOT NULL) THEN 'trace'::text
            WHEN (version.workload_replay IS NOT NULL) THEN 'replay'::text
            ELSE NULL::text
        END AS workload_form,
    version.workload_shape AS workload,
    version.coefficients
   FROM (( SELECT scenario_versions.row_id,
            scenario_versions.valid_from,
            scenario_versions.valid_to,
            scenario_versions.document,
            scenario_versions.name,
            scenario_versions.model,
            scenario_versions.coefficients,
            scenario_versions.engine_kind,
            scenario_versions.engine_release,
            scenario_versions.engine_version,
            scenario_versions.workload_shape,
            scenario_versions.workload_trace,
            scenario_versions.workload_replay,
            scenario_versions.acceptance,
            scenario_versions.routing,
            scenario_versions.hardware,
            scenario_versions.fabric,
            scenario_versions.nodes,
            scenario_versions.gpus_per_node,
            scenario_versions.gpus_per_rack,
            scenario_versions.storage,
            scenario_versions.switch_groups,
            scenario_versions.uplink_oversubscription,
            scenario_versions.pools,
            lag(scenario_versions.valid_to) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS previous_end,
            lead(scenario_versions.valid_from) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS next_start
           FROM public.scenario_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.model,
    absent.hardware,
    absent.fabric,
    absent.nodes,
    absent.gpus_per_node,
    absent.gpus_per_rack,
    COALESCE(absent.engine_kind, 'vllm'::text) AS engine,
    COALESCE(absent.engine_release, absent.engine_version) AS engine_version,
        CASE
            WHEN (absent.workload_shape IS NOT NULL) THEN 'shape'::text
            WHEN (absent.workload_trace IS NOT NULL) THEN 'trace'::text
            WHEN (absent.workload_replay IS NOT NULL) THEN 'replay'::text
            ELSE NULL::text
        END AS workload_form,
    absent.workload_shape AS workload,
    absent.coefficients
   FROM ((( SELECT scenario_versions.row_id,
            scenario_versions.valid_from,
            scenario_versions.valid_to,
            scenario_versions.document,
            scenario_versions.name,
            scenario_versions.model,
            scenario_versions.coefficients,
            scenario_versions.engine_kind,
            scenario_versions.engine_release,
            scenario_versions.engine_version,
            scenario_versions.workload_shape,
            scenario_versions.workload_trace,
            scenario_versions.workload_replay,
            scenario_versions.acceptance,
            scenario_versions.routing,
            scenario_versions.hardware,
            scenario_versions.fabric,
            scenario_versions.nodes,
            scenario_versions.gpus_per_node,
            scenario_versions.gpus_per_rack,
            scenario_versions.storage,
            scenario_versions.switch_groups,
            scenario_versions.uplink_oversubscription,
            scenario_versions.pools,
            lag(scenario_versions.valid_to) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS previous_end,
            lead(scenario_versions.valid_from) OVER (PARTITION BY scenario_versions.name ORDER BY scenario_versions.row_id) AS next_start
           FROM public.scenario_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.scenario_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
  ORDER BY 1;
CREATE VIEW public.scenarios AS
 SELECT scenario_versions.name,
    scenario_versions.model,
    scenario_versions.hardware,
    scenario_versions.fabric,
    scenario_versions.nodes,
    scenario_versions.gpus_per_node,
    scenario_versions.gpus_per_rack,
    COALESCE(scenario_versions.engine_kind, 'vllm'::text) AS engine,
    COALESCE(scenario_versions.engine_release, scenario_versions.engine_version) AS engine_version,
        CASE
            WHEN (scenario_versions.workload_shape IS NOT NULL) THEN 'shape'::text
            WHEN (scenario_versions.workload_trace IS NOT NULL) THEN 'trace'::text
            WHEN (scenario_versions.workload_replay IS NOT NULL) THEN 'replay'::text
            ELSE NULL::text
        END AS workload_form,
    scenario_versions.workload_shape AS workload,
    scenario_versions.coefficients,
    scenario_versions.valid_from AS revision
   FROM public.scenario_versions
  WHERE ((scenario_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(scenario_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE TABLE public.seals (
    row_id bigint NOT NULL,
    revision bigint NOT NULL,
    ledger text NOT NULL COLLATE pg_catalog."C",
    ledger_row bigint NOT NULL,
    digest text NOT NULL COLLATE pg_catalog."C"
);
CREATE TABLE public.serving_row_versions (
    row_id bigint NOT NULL,
    valid_from integer NOT NULL,
    valid_to integer,
    document text NOT NULL COLLATE pg_catalog."C",
    "row" bigint NOT NULL,
    model text NOT NULL COLLATE pg_catalog."C",
    hardware text NOT NULL COLLATE pg_catalog."C",
    engine text COLLATE pg_catalog."C",
    engine_version text COLLATE pg_catalog."C",
    quantization text COLLATE pg_catalog."C",
    kv_dtype text COLLATE pg_catalog."C",
    tp bigint NOT NULL,
    dp bigint NOT NULL,
    ep bigint NOT NULL,
    input_tokens double precision NOT NULL,
    output_tokens double precision NOT NULL,
    concurrency bigint,
    request_rate double precision,
    ttft_ms double precision,
    tpot_ms double precision,
    output_tokens_per_s double precision,
    statistic text COLLATE pg_catalog."C",
    measured_on text COLLATE pg_catalog."C",
    CONSTRAINT ck_serving_row_versions_concurrency CHECK (((concurrency > 0) AND (((concurrency)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((concurrency)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_serving_row_versions_dp CHECK (((dp > 0) AND (((dp)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((dp)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_serving_row_versions_ep CHECK (((ep > 0) AND (((ep)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((ep)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_serving_row_versions_input_tokens CHECK (((input_tokens > (0)::double precision) AND ((input_tokens >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (input_tokens <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_serving_row_versions_load CHECK ((COALESCE((concurrency)::double precision, request_rate) IS NOT NULL)),
    CONSTRAINT ck_serving_row_versions_output_tokens CHECK (((output_tokens > (0)::double precision) AND ((output_tokens >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (output_tokens <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_serving_row_versions_output_tokens_per_s CHECK (((output_tokens_per_s > (0)::double precision) AND ((output_tokens_per_s >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (output_tokens_per_s <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_serving_row_versions_range CHECK (((valid_from >= 1) AND (valid_to > valid_from))),
    CONSTRAINT ck_serving_row_versions_request_rate CHECK (((request_rate > (0)::double precision) AND ((request_rate >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (request_rate <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_serving_row_versions_result CHECK ((COALESCE(ttft_ms, tpot_ms, output_tokens_per_s) IS NOT NULL)),
    CONSTRAINT ck_serving_row_versions_tp CHECK (((tp > 0) AND (((tp)::numeric >= '-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric) AND ((tp)::numeric <= '179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)))),
    CONSTRAINT ck_serving_row_versions_tpot_ms CHECK (((tpot_ms > (0)::double precision) AND ((tpot_ms >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (tpot_ms <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)))),
    CONSTRAINT ck_serving_row_versions_ttft_ms CHECK (((ttft_ms > (0)::double precision) AND ((ttft_ms >= ('-179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision) AND (ttft_ms <= ('179769313486231570000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision))))
);
CREATE VIEW public.serving_measurements AS
 SELECT measurement_versions.name AS measurement,
    serving_row_versions."row",
    serving_row_versions.model,
    serving_row_versions.hardware,
    serving_row_versions.engine,
    serving_row_versions.engine_version,
    serving_row_versions.quantization,
    serving_row_versions.kv_dtype,
    serving_row_versions.tp,
    serving_row_versions.dp,
    serving_row_versions.ep,
    serving_row_versions.input_tokens,
    serving_row_versions.output_tokens,
    serving_row_versions.concurrency,
    serving_row_versions.request_rate,
    serving_row_versions.ttft_ms,
    serving_row_versions.tpot_ms,
    serving_row_versions.output_tokens_per_s,
    serving_row_versions.statistic,
    serving_row_versions.measured_on
   FROM (public.measurement_versions
     JOIN public.serving_row_versions ON ((serving_row_versions.document = measurement_versions.document)))
  WHERE ((measurement_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(measurement_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (serving_row_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(serving_row_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)));
CREATE VIEW public.storage_class_history AS
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
        CASE
            WHEN (version.valid_from = version.previous_end) THEN 'changed'::text
            ELSE 'added'::text
        END AS change,
    version.name,
    version.read_bandwidth_mb_s,
    version.write_bandwidth_mb_s,
    version.base_latency_us
   FROM (( SELECT storage_class_versions.row_id,
            storage_class_versions.valid_from,
            storage_class_versions.valid_to,
            storage_class_versions.document,
            storage_class_versions.name,
            storage_class_versions.read_bandwidth_mb_s,
            storage_class_versions.write_bandwidth_mb_s,
            storage_class_versions.base_latency_us,
            lag(storage_class_versions.valid_to) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS previous_end,
            lead(storage_class_versions.valid_from) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS next_start
           FROM public.storage_class_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_from)))
  WHERE (revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1))
UNION ALL
 SELECT revision_log.revision,
    revision_log.changed_at,
    revision_log.author,
    revision_log.message,
    'removed'::text AS change,
    version.name,
    absent.read_bandwidth_mb_s,
    absent.write_bandwidth_mb_s,
    absent.base_latency_us
   FROM ((( SELECT storage_class_versions.row_id,
            storage_class_versions.valid_from,
            storage_class_versions.valid_to,
            storage_class_versions.document,
            storage_class_versions.name,
            storage_class_versions.read_bandwidth_mb_s,
            storage_class_versions.write_bandwidth_mb_s,
            storage_class_versions.base_latency_us,
            lag(storage_class_versions.valid_to) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS previous_end,
            lead(storage_class_versions.valid_from) OVER (PARTITION BY storage_class_versions.name ORDER BY storage_class_versions.row_id) AS next_start
           FROM public.storage_class_versions) version
     JOIN public.revision_log ON ((revision_log.revision = version.valid_to)))
     LEFT JOIN public.storage_class_versions absent ON ((absent.row_id = 0)))
  WHERE ((revision_log.revision <= ( SELECT max(revision_log_1.revision) AS max
           FROM public.revision_log revision_log_1)) AND (COALESCE(version.next_start, 0) <> version.valid_to))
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
CREATE VIEW public.stored_model_fits AS
 SELECT model_versions.name AS model,
    parts.part,
    model_size_cache.stored_format,
    ((model_size_cache.stored_bytes)::double precision / (1000000000.0)::double precision) AS weights_gb,
    (ceil((((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > (((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint AS chips,
    ((((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) / ((ceil((((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > (((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint)::double precision) / (
        CASE
            WHEN ((parts.bw_peak_tb_s >= (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (parts.bw_peak_tb_s <= ('1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) THEN parts.bw_peak_tb_s
            ELSE NULL::double precision
        END * (0.9313225746154785)::double precision)) AS read_ms,
    ((1000.0)::double precision / ((((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) / ((ceil((((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) /
        CASE
            WHEN (parts.capacity_gib > (((model_size_cache.stored_bytes)::double precision / (1073741824.0)::double precision) / ('9000000000000000000'::numeric)::double precision)) THEN parts.capacity_gib
            ELSE NULL::double precision
        END)))::bigint)::double precision) / (
        CASE
            WHEN ((parts.bw_peak_tb_s >= (0.00000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001)::double precision) AND (parts.bw_peak_tb_s <= ('1000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000'::numeric)::double precision)) THEN parts.bw_peak_tb_s
            ELSE NULL::double precision
        END * (0.9313225746154785)::double precision))) AS tokens_per_s,
    parts.capacity_provenance,
    model_size_cache.sizes_from
   FROM ((public.model_versions
     LEFT JOIN public.model_size_cache ON ((model_size_cache.row_id = model_versions.row_id)))
     JOIN ( SELECT names.name AS part,
            COALESCE(chip_versions.bw_peak_tb_s, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'BwPeakTBs'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bw_peak_tb_s,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN (( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision)
                    ELSE chip_versions.memory_gib
                END AS capacity_gib,
                CASE
                    WHEN ((((( SELECT package_figure_versions.value
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)))) * (0.9313225746154785)::double precision) < chip_versions.memory_gib) AND (substr(COALESCE(chip_versions.memory_gib_label, ''::text), 1, 9) <> 'measured:'::text)) OR (chip_versions.name IS NULL)) THEN ( SELECT package_figure_versions.status
                       FROM public.package_figure_versions
                      WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'MemoryGB'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                               FROM public.revision_log))))
                    ELSE COALESCE(chip_versions.memory_gib_label, chip_versions.provenance)
                END AS capacity_provenance,
            COALESCE(chip_versions.tflops_peak, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS bf16,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsPeak'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS bf16_status,
            COALESCE(chip_versions.tflops_fp8, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS fp8,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsFP8'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS fp8_status,
            COALESCE(chip_versions.tflops_nvfp4, ( SELECT package_figure_versions.value
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log))))) AS nvfp4,
            ( SELECT package_figure_versions.status
                   FROM public.package_figure_versions
                  WHERE ((package_figure_versions.package = names.package) AND (package_figure_versions.key = 'TFlopsNVFP4'::text) AND (package_figure_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)) AND (COALESCE(package_figure_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                           FROM public.revision_log)))) AS nvfp4_status
           FROM (( SELECT max(members.name) AS name,
                    max(members.chip) AS chip,
                    max(members.package) AS package
                   FROM ( SELECT chip_versions_1.name,
                            chip_versions_1.name AS chip,
                            NULL::text AS package
                           FROM public.chip_versions chip_versions_1
                          WHERE ((chip_versions_1.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(chip_versions_1.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))
                        UNION ALL
                         SELECT package_versions.name,
                            NULL::text AS anon_1,
                            package_versions.name AS name__1
                           FROM public.package_versions
                          WHERE ((package_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)) AND (COALESCE(package_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                                   FROM public.revision_log)))) members
                  GROUP BY (lower(members.name))) names
             LEFT JOIN public.chip_versions ON (((chip_versions.name = names.chip) AND (chip_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)) AND (COALESCE(chip_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
                   FROM public.revision_log)))))) parts ON (true))
  WHERE ((model_versions.valid_from <= ( SELECT max(revision_log.revision) AS max
           FROM public.revision_log)) AND (COALESCE(model_versions.valid_to, 2147483647) > ( SELECT max(revision_log.revision) AS max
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
INSERT INTO public.alembic_version VALUES ('0015');
INSERT INTO public.blobs VALUES ('639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54', '\x785e7d90cf6ac3300cc6ef790ad1cb2e694860a56d6e658fb06309c18d95c5d4ff90e58e51faee534ab6b10ee693fce9b3f4fd7c365eb7f012701ccd60d0f32b72e195c3169cf1580c3f9dd416006b984eaed7488a71becfe7a26c167f5ded16217b236ed0c6a14f26788b292d2d873c05d9e850a54ca8177934cc283253c6451acc7ed3c2b1aeb6a58cde6fba454f4388b2ed3a29d2ef8aa43c4e4d5d9710acee6e5fa6906940c970bc9eef84319fac19144b9a52464b78581d8031f15302c218884b6075b208cdaa040a561c918c53f471ebeee08931f6e18234a1d20fec4d55e37afb1b3fa73e22f5f3b307789552767fd8476513fe0fd949c628f57309bb6f56ba53a939f001deb2fc75557c025d278df1');
INSERT INTO public.blobs VALUES ('c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b', '\x785e3d8fc16ac3301044effa8a811e7209c6691a6aeb1637d8f49062687a36425e6293782524396ebeaaa7fe40fb6395dbd0cbb2ccbc5d66eeb08536c3401c9698ba5e77307cbe2274047a573ac4698d0b3811599f88e6064bec883dc1923af9257ac6d7a787e216acbe3f2e8491fb10f9da990bb1624d1271698d6bbc252d0ee5d9585fc76b893ccb93cd4d29eb4c62953fe6a29866f750788975928a3d0dc65dabbe90c852f1ccc1a917d3523155858dc8c3261555fd163fba598ed07fd4c60f12a533c36fa9bf100b8f1013f211c7b16f2911affb2733ceb556eb7bf103db615d15');
INSERT INTO public.blobs VALUES ('f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524', '\x785e3d8fc16ac3301044effa8a811e7a09c6491a6aeb1637d8f49062687a36425e6293782524396ebeaaa7fe40fb6395dbd0cbb2ccbc5d66eeb08536c3401c1698ba5e77307cbe2274047a573ac4698d0b3811599f88e6064bec883dc1923af9057ac6d7a787e216acbe3f2e8491fb10f9da990bb1624d1271698d6bbc252d0ee5d9585fc76b893ccb93cd4d29eb4c62993fe6a29866f750788955928a3d0dc65dabbe90c852f1ccc1a917d3523155858dc8c3261555fd163fba598ed07fd4c60f12a533c36fa9bf10f71e2126e4238e63df52225ef74f669c6b2dd72bf103daf15d14');
INSERT INTO public.blobs VALUES ('34f00a6d0cdc5d2437192bc9e28fe99e715d3d45bfb607fa9f406b4e55de345d', '\x785e0dcad10d80300805c0ff4ec1040ed01d1c82c8ab21464a809ab8bddef75d6ad26907e70adcb06af53a3a25e2513b9b208f502f9df63716d0721a3388a990b5b50f1600172f');
INSERT INTO public.blobs VALUES ('07d190fa89bb8bcc138ed002b6a5b0a34d6c6e92ae501d2346e2d40a9b424ede', '\x785e75ccc10ec2200c06e0fb9ee58f194c667c9a8540758b5016281a7d7ac193073db4fd9b7c6d4c9e02569bfdc36602f1756382ecd878afb248ba1117a42a5f9b4bec6acec4ee09918b2cb1b48bd4e710828d16ab1a47dc438850d066fe544b134e0733296d86ca657b91ff0975eb1dcecdfd7f77843e37d5d11b500b3cb4');
INSERT INTO public.blobs VALUES ('6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7', '\x785e0b28ca2f4bcd4bcc4b4eb552003252f28be28b0b5293b93cf34a528bfcf253529dcadd9d0a8aad144c0db8825c7c1dad144a8a4a53b90034c912cc');
INSERT INTO public.blobs VALUES ('17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82', '\x785ecb2bcb4db552a82e4a4d4c894f4acc4b29cf4c29c988cf4d8a2fb65230d7334835d651282fca2c49c59034353030d051484a2c4e8dcf492c49cd4bae8c2f050a5b18d4720100017f1d33');
INSERT INTO public.blobs VALUES ('5fb3304166282512f61c935cd1d364804f1db56943743937a8c83ea06c02ef29', '\x785e0dcad10d80300805c07fa6600207e80e0e41e03521d696b4d4c4edf5beeff26e854fc8da13377a52be81c23a5a83a63f20c3d2e9913efa3fc5c03bb88ec9c28995077d628e185b');
INSERT INTO public.blobs VALUES ('4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7', '\x785e8d91c18ac3300c44effb2dc258b62c295f53dc46bb0dcd3ac54928fdfbba97de8a73110886a719cd35d7f191abc172b79ab76929306ecfbb41cde5b64259465be1fcdcdadca67f3bed2bdcac169b7faee83de4793e551bf78bc1f917191410426248ce439dcadf7715fa400764e48743348e7a04c729c5372f74748103d21b28bdc39e34098338ee25c181a2a766d5690fca2212dac2e2b09748d0ab3235cbeaa81b4b29266a05a19778209c4421d4d61485e1f3dd17e843a19f');
INSERT INTO public.blobs VALUES ('64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c', '\x785e3dcccb0ac2301484e1572959bbd0a486eacb8453cf4083b9487b5a88e2bb9b42cd763ee6ffa89819c1497941dd3b15024552a74ea535bac93323b94005f352d5e80ac7b8f8f77ee8cf375b479f0473047b12fce9d21b638f12892089cfc94d206ead9d9e286ea3b0a2d15065cb0f1a5b490ffa6abf3f423e3829');
INSERT INTO public.blobs VALUES ('f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863', '\x785ecb4bcc4db552c8c949cc4de42ace2f2d4a06f2aa0b8af2cb3253528bac14324ad3d333f3d2d312935375148a520bf2ad1412f59340ccb2cce2ccfc3c20974850cb050028e726c2');
INSERT INTO public.blobs VALUES ('37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855', '\x785e3dcccb0ac2301484e1572959bbd0a686eacb84a319c8c15c4a7b5a88e2bb9b42cd76bee1ffa8981d82953241dd3b3579d6ead4a9b446ebd939241ba8605e2aeabec2312efcdeffc3f966eac84930473826c19f2e83d6e628910892704ed6835c6bedf442b11b85158dc62a5b7ed2a395fab1bf9aef0fe3df3796');
INSERT INTO public.blobs VALUES ('dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa', '\x785ecb4bcc4db55228cd2bceac4a4de12ace2f2d4a06f2ab0b8af2cb3253528bac14324ad3d333f3d2d312935375148a520bf2ad1412f59340ccb2cce2ccfc3c2b852422412d1700949f27e5');
INSERT INTO public.blobs VALUES ('c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e', '\x785e5d8ec16ac3301044effe8a25e724724f017d40e925107020bd8545dac64b64c9685736c1f8dfab26e4d2ebf0e6cd9c590359f8fa685be8be8fcd2953e08123e687851f0c424d974a7624b60118f156e1e5ced15bf0a8283d916ec1b1d67cd3ab8e628d99e7791f27f68c7b9706437157c4fce13b4751299bbece99cdda7cf2ade497fa9466ca972a9f30942a3bb4ed1644518b589828fa94af3292abe1f38f7d9e596bf34843ca8f4ed1dd2bbabc3b257a16179290ffdff9059d3353eb');
INSERT INTO public.blobs VALUES ('4a02ad0890090cff03fa98c4903fdc78b4c29aaae3e581fe1b025345a55d2497', '\x785ecbcecc4bb1520828ca4c4ef5c92c2ee14a2e2d2a4acd4baeb452080d76e14a492c49b55230323032d33530e62ace2f2d4a06f27d135352154a0bb80a528be29333320be2338012560ad51986060640d5b55c00bd1d1b6a');
INSERT INTO public.blobs VALUES ('cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c', '\x785e2b284a4dcbac882fc9cf4ecd2bb65230e02a28cacf2d28b152a8860919999ae9284038f1c52529a965560a86060670a1dccc3ca01a0437b1c24ac1c2c0a0962bbfb4a4a0941a060100ff6236e3');
INSERT INTO public.blobs VALUES ('a31a84fc50ca62bf5975a866100159039fa802bde5dd8ad89574f0fdd7c7296b', '\x785e4d8f414ec4300c45f73e850fd04a3308219435376089506512cf34aa136792940155b93be980d0ac2cff6fbf6f2f3e3a83af962365af1029b0413b5385a08ec5a0080502ab7c3a79eb39d662f04de8e31d389e7decd3db72637c8a840657cd8b28f57e2b33a53f58032b6ba99cbb3c537657cadd998f87c380b1e774e671c0735acb94384fbb64f0b9c1388ef04b7fe124fa1d7afefd8d49558a01c411b7acb2cb2a6aa9b2bb0727ca24b27fb3d564f0a12be966b8bdb401ff5f09f435c5354c852f7df5e9b135f801e32061db');
INSERT INTO public.blobs VALUES ('f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209', '\x785e7d90cf6ac3300cc6ef790ad1cb2e694860a56d6e658fb06309c18d95c5d4ff90ec8e51faee534ab6b10ee693fce9b3f4fd7c365eb7f012701ccd60d0a7574c85570e5b70c66331fc74b82d00d6309d5caf9154c2f93e9f8bb259fc75b5db2c4af646eca08d43cf26788bcc4bcb619a82ac74a83813ea451e4d4a2872a28c8b3498fda685635d6d4b99bddf748bce4388b2ee3a29d2ef8aa43c4e4d5d9710acee6e5fa6906940c970bc9eef88319fac19549234a58c96f4b03a40424e4f0c8431502a21a9934568562550b0e288649ca28f5b7727e784b10f17a409957e806faa1ad7dbdff899fb88d4cfcf1ee01573767fd8476519ff87ec246394fab984dd372bdda9d41cf8006f59feba2a3e01c7dc8e26');
INSERT INTO public.blobs VALUES ('7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb', '\x785e3d8fc14ec3301044effe8a913870a9a2961091f8d6801271288a44394796b36aa2366bcb761afa559cf801f8311ca8b8ac56336f573337d8429b71240e2bccfda07b183e5d107a02bd2b1de2b4c6051c89ac4f447b85259e883dc1923afa1506c6d7a787e20eacbe3fce84898710f9c69933b1624d1271e98c6bbd252df6d5c958dfc46b89222f92ecaa544d2eb1291e0a51ce8bbb2fbd449aa499d8d168dca51e4a897c2d9e3938f5623a2ae7bab491b9cfd6a26edee24bb7c811facfdafa51a27266fc6df597e2d623c4887cc0611a3a4ac4ebeed14c4baf4d7a277e002d235d4d');
INSERT INTO public.blobs VALUES ('422163e7bfb79c1be01c593003e85c6a8095fb5b47aa09e287767ff0e5bd460c', '\x785e8554db6e8330147befb71c21723924f99a0ab56cadc6a5a2b069fbfa392d85484d82c42548c6d8263edd706e5abad4e3f9a71e1b6afacf6bdfd074a36b7f9ba7e3347c35fd9d86790a9e4e437f9ac7b1e94fbf344d1fd3b1bbe38dc1df0f6d5b77355d4459d277db76244872f538b152640a5642f261eeefd7bfe61c054a5c3db0022e4da7493aa0aa1d324bca00667254a2225664b33c4a9265b2458ea7d224b42357c4258952ea25096d16e9ef642b4a12f35379964c9311d09e21b258aa87f4bc2a7f9887fa0c1972908e49883d3a84c18c678e47566abb64615cdae50a93848fc65cae08642f4dd2e50a43184e244c6ea2e053b8b4c9158834d8f0ae49bf314a6b508028a10c3a82cfea820536ff1be106c3aaf4b0449536207e85f4c0d856db50100968a24a8138f8d5c045bab4817c2225e5891087052c92990c4ba2c44b7a8c2ce889e2457d860ec2d5537b96cc123bcaebaa081b88133f32ec89407fabbc4924216daa9b326c092646ca635012e6b4c7a029981859a2e7c448790c6be22746dc63d8113f31763dbe068604f01f9673b719');
INSERT INTO public.blobs VALUES ('204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7', '\x785e0b28ca2f4bcd4bcc4b4eb552003252f28be28b0b5293b93cf34a528bfcf253529dcadd9d0a8aad144c0df40cb8825c7c1dad144a8a4a53b90058b1132a');
INSERT INTO public.blobs VALUES ('7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', '\x785e458f4d6ac3400c85f73e85c8a69b697016a1c4bbd22374694c19cfc858647e8c46d35242ee1e394ca956d2a787ded395921fe023e3b290234cf289d2251b71805cb974ee7f53860ee015d6397e79642bb8cf7b7ddb5055df1f2f0dd444aa064f1153a19c0296d2561165cdea18d196cae81b5e4804150b576cc8d1e53cc0d81fdfcc7efa3c355e5cded4edb65af63f96b51dd753df1bc8c14ff73f918677a819c6dbf5f9e156e740ce8aa6317a5ac3c3e11d048bbc1460dc328b01b17340381d0c700eaad898a2e5dffbd43d00762f5ad7');
INSERT INTO public.blobs VALUES ('21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4', '\x785e458f4d6ac3400c85f73e85c8269b697116a6c4bbd22364694c18cfc858647e8c46d35242ee5ea54ca956d2a7c7d3d38d921fe123e3ba92234c7241e9928d3842ae5c3af7bf296307f002db12af1ed90a3ee7677dda5055dfbfbe0d8dd4442a074f1153a19c0296d2561165cb7a32a22d95d137bc92082a16aed890a3f330c2a4b646bdcfc3dc787179d773f7cdb2ffb2acedb49dfade400e7e7efc8934bd43cd30dd6fbf2fee7509e4ac681aa3d69a1e0eef2058e4588071cf2c06c42e01e17430c039a862678a96bf1f73f703badf5b0a');
INSERT INTO public.blobs VALUES ('3bdd87e9f708816858b561a06b2f3798f65c7cbc9081cdf611bc3f51ae6566d2', '\x785eed9ccd6ee33610c7ef798a4180455ac0ebea5bb281008b2ed04b0f05dade160b81964616615a5449ca46d0edbde73e629fa42359926305c926db34dedd5287242635e470e6ffe3872067c3ab7c096f251605cf3856e617341715dbe212045b5d64c70abdbc00780d1ad58e57eb748f7c5d9a74a8ce6edaeaf6da31d190b5338f83b02f6a2a4ee690f32d569acb4aa0d67dd5164d29c9838c09be52cc60de5714dcd0872518d5605fa43359e3d00d40c954be678afa7a57ba8ef37eb84b362a433ddcf71a36dd10b7c874a3304f33a6716c23e306c73af2ce2c5553e937ab3842d70d0bcf739238c9c324723d3ff23d3f412f580458386ce1270c7d16b3242962f4a2d8c9732af642ba2f1edb575250fbb5e25ba66efa521a25c580b515573f74a3843d3725981241d20f35c4180caaad9ec1bee4590972874ab01ab89981ac20f0a07575d6fe218bd678db16d36f8d503365f47cf4e2ed18dc434fbf5f9652e4a96ccce5122eb7324771f9c7fcea98409eb32ef83fddeaa7b344469e740650a2c8819ae87b6f13069c1c685435f44c45a962d51a8fc9200d2c41e16f0d6aa3470785dc2fc13d6696a4b5842838b5e255dd98d4c80d89e8d4d20ba389ade704c9a93579fa04f3b1a4b7ce4a5e7fc45defd4a242b3976a935614ac8f58baa7960ab34629d2622a55aa29951a53c16e504d9a7126cd381717b701cd2855f8109f8937746cf9b47c7697e5f3e5f8dc32b36d8405d4026a01fd2c01556cbd26b93f0068b018626401b580769705f4e50015bcda3cb87e3a834c2d9e16cfeeb278be1c9e2c337cd7492dad99d647227a4093b967f9b47c5a3ecfc4e74ac86c3361d273e7c3c07a261b9dd6a80eedf73516498ba445f2c4f2999014aca9b2322d84946aba5c1299f6b469d9b46c9e894d5e917c0aa486329ca04947cdc43eaab56c5a36cfc4661fe40996b11f0f76a79bd9fef6bece6269b1b4589e583e13967b46d1d706ebe95e96164c7f08ad5d302d99dd65c97c3932578dd28466d91272ccec014d37b0685a342d9a674273cf76d80f77fa70d6993c9b3d098a25d21269893cb17c26221f7ef2139d65b504c06acdabb67827c4d6226b91058bece3f6b70b4bac25d6127b62717662efdff6bae1e0ebcb6c7b2da816540beab19909a8a69626dd62ce5995a25252dd59601d2f59f4652fbac27e5184fe54c0879abce2598bcf77a397f0f79f7f81fba163b1f5881860660421e73954d2503270fe207ea31fff09867705512f9cfbd490f893f9dbaae150f675aac1141f991e3ccfb77af87fe9e1fed92188ed52f1f58b21934260fb75003cbcdb983221521a41935141ed466942dbb94dda6668a290c9bf90e85fe03074bb2eeebc903c04e6dfaa23e38b908ac21984cf2418bd47acdf04198b312e7216798553e4abd04b585464390641e1872b37cad073581444d122c817887e9e3bde2a5938811b266ef178c5fc4a5910d43da9817002528554b042dade41003ff2efdbf4b8944eb9d76dd2282607ebeb635ec6d85cb79181363ffa3a193de8b69fd72ee4e6a6c6eb55e146b04155a1b85644fd1c7e46cdf386093d88a28bc0d59506da84eebae8b44b0438af66b070484fe4424691e202c17d755bb06397bd70f77492413a5fbcbbbcd5e1e5fb193c78f8b8efc8b0ba31d36df4dd6dbbebc47e1cb88917dc9173a744de7dc9a5f5f6f1c20e1cdf7726af2775ce74026fa653df334bdb0fc3c071663456a7bbbe5c99b7516f3576903b3953c10721d7dfb493d071aafc9666c935e5ab3a4c50ed1c04accabb4f35b2cdec9488d183c793f1e9441ce3f944323e4f22da703e9185830acfc5c2a1f781852f9784b5428a3a41d0858ec4dfcdfd9f3ad30f7a1e5d78b2ae9face7b1abcf42d7ff00c2294f87');
INSERT INTO public.chip_versions VALUES (3, 3, NULL, 'hardware/h100', 'h100', 'h100', 'vendor_spec', 989.5, 1979, NULL, 3.35, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chip_versions VALUES (1, 1, 3, 'hardware/h100', 'h100', 'h100', 'vendor_spec', 989.5, 1979, NULL, 3, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.chip_versions VALUES (2, 1, 3, 'hardware/old', 'old', 'old', 'vendor_spec', 989.5, 1979, NULL, 2, 80, 450, 132, NULL, 8, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.clean_document_cache VALUES ('0e420d8f6087ea1a901003eb4f9a8fce');
INSERT INTO public.clean_document_cache VALUES ('31e9b0c8654a2848a0170b0ee63e69a2');
INSERT INTO public.clean_document_cache VALUES ('37aed008349c672ce0eb12ef29f22e7d');
INSERT INTO public.clean_document_cache VALUES ('39f87adb54978aafce1b938767d2e4e4');
INSERT INTO public.clean_document_cache VALUES ('3ab8e23aebfd57249cae7d6e2fb2e2bd');
INSERT INTO public.clean_document_cache VALUES ('3c52f9ed008947e1ecb3a39f8a2734a7');
INSERT INTO public.clean_document_cache VALUES ('41a90ee74951f8dc2071bb1f1262bd69');
INSERT INTO public.clean_document_cache VALUES ('605322752d30c18d29437910c47ffa59');
INSERT INTO public.clean_document_cache VALUES ('70309687c3dd3ae9be70ec68c8ddd163');
INSERT INTO public.clean_document_cache VALUES ('9f4d45bf473dd7d7ee6df45c1a99c8db');
INSERT INTO public.clean_document_cache VALUES ('b6d1f0e688c94e30d05e5c0c34362b81');
INSERT INTO public.clean_document_cache VALUES ('e861b2dfe98a746890aae0dfaf00cc74');
INSERT INTO public.clean_document_cache VALUES ('f4247ed077cbdea1548855c33c72b2bd');
INSERT INTO public.clean_document_cache VALUES ('656b77be978867c3209fcaa2bc18b02d');
INSERT INTO public.clean_document_cache VALUES ('31a85d1d8aa53e9a60325db9183fedef');
INSERT INTO public.clean_document_cache VALUES ('ac2e579ae1393be7454da9ebee8d3986');
INSERT INTO public.clean_document_cache VALUES ('ec3ffead432e4d828d7d1951cac6d49a');
INSERT INTO public.clean_document_cache VALUES ('adc000a5530d503dccee782257715b84');
INSERT INTO public.clean_document_cache VALUES ('ab7ee67aeab463c027203ca53508fdc3');
INSERT INTO public.clean_document_cache VALUES ('aa752a3bebfdefc760034ef0b3df148f');
INSERT INTO public.coefficient_hardware VALUES (1, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'h100');
INSERT INTO public.coefficient_hardware VALUES (2, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'old');
INSERT INTO public.coefficient_hardware VALUES (3, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 'h100');
INSERT INTO public.coefficient_hardware VALUES (4, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'h100');
INSERT INTO public.coefficient_hardware VALUES (5, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'old');
INSERT INTO public.coefficient_hardware VALUES (6, 7, NULL, 'coefficients/lab', 'a51146e173bab30228c24208', 'h100');
INSERT INTO public.coefficient_hardware VALUES (7, 7, NULL, 'coefficients/lab', 'a51146bf0d312fc894632771', 'h100');
INSERT INTO public.coefficient_hardware VALUES (8, 7, NULL, 'coefficients/lab', 'a5114687fd2c61bde13cd00e', 'h100');
INSERT INTO public.coefficient_hardware VALUES (9, 7, NULL, 'coefficients/lab', 'a51146376e283f6fa36235f6', 'h100');
INSERT INTO public.coefficient_hardware VALUES (10, 7, NULL, 'coefficients/lab', 'a51146d5a4c28a17090286b5', 'h100');
INSERT INTO public.coefficient_hardware VALUES (11, 7, NULL, 'coefficients/lab', 'a51146eb44a3f8e7ba2ce383', 'h100');
INSERT INTO public.coefficient_hardware VALUES (12, 7, NULL, 'coefficients/lab', 'a51146a8c7cd1476150209f1', 'h100');
INSERT INTO public.coefficient_hardware VALUES (13, 7, NULL, 'coefficients/lab', 'a51146e3167072f8c4bd2757', 'h100');
INSERT INTO public.coefficient_hardware VALUES (14, 7, NULL, 'coefficients/lab', 'a511467db453eced079b6c69', 'h100');
INSERT INTO public.coefficient_hardware VALUES (15, 7, NULL, 'coefficients/lab', 'a511460bc4a0f03c9f029ed1', 'h100');
INSERT INTO public.coefficient_hardware VALUES (16, 7, NULL, 'coefficients/lab', 'a51146db7bf74a00f1dcb456', 'h100');
INSERT INTO public.coefficient_hardware VALUES (17, 7, NULL, 'coefficients/lab', 'a51146585f6fd8eb1fc77567', 'h100');
INSERT INTO public.coefficient_hardware VALUES (18, 7, NULL, 'coefficients/lab', 'a5114632ff8911e10454a5b6', 'h100');
INSERT INTO public.coefficient_hardware VALUES (19, 7, NULL, 'coefficients/lab', 'a51146fcf650bda2a3712d0e', 'h100');
INSERT INTO public.coefficient_hardware VALUES (20, 7, NULL, 'coefficients/lab', 'a51146ef1db22f3ed002d6a2', 'h100');
INSERT INTO public.coefficient_hardware VALUES (21, 7, NULL, 'coefficients/lab', 'a51146855559786f9056a390', 'h100');
INSERT INTO public.coefficient_hardware VALUES (22, 7, NULL, 'coefficients/lab', 'a51146cd36d96b983e25bf54', 'h100');
INSERT INTO public.coefficient_hardware VALUES (23, 7, NULL, 'coefficients/lab', 'a51146dfb9d06d98f12fdabb', 'h100');
INSERT INTO public.coefficient_hardware VALUES (24, 7, NULL, 'coefficients/lab', 'a511467013c0d0ae219f6cd1', 'h100');
INSERT INTO public.coefficient_hardware VALUES (25, 7, NULL, 'coefficients/lab', 'a5114681b911a4cadb5a71fb', 'h100');
INSERT INTO public.coefficient_hardware VALUES (26, 7, NULL, 'coefficients/lab', 'a51146c7d5ec63b7d4d21984', 'h100');
INSERT INTO public.coefficient_hardware VALUES (27, 7, NULL, 'coefficients/lab', 'a511469455f7fbb84bc31859', 'h100');
INSERT INTO public.coefficient_hardware VALUES (28, 7, NULL, 'coefficients/lab', 'a511460a014ca03fec07f2a1', 'h100');
INSERT INTO public.coefficient_positions VALUES (1, 1, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 1);
INSERT INTO public.coefficient_positions VALUES (2, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 2);
INSERT INTO public.coefficient_positions VALUES (3, 4, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 1);
INSERT INTO public.coefficient_positions VALUES (4, 7, NULL, 'coefficients/lab', 'a51146e173bab30228c24208', 1);
INSERT INTO public.coefficient_positions VALUES (5, 7, NULL, 'coefficients/lab', 'a51146bf0d312fc894632771', 2);
INSERT INTO public.coefficient_positions VALUES (6, 7, NULL, 'coefficients/lab', 'a5114687fd2c61bde13cd00e', 3);
INSERT INTO public.coefficient_positions VALUES (7, 7, NULL, 'coefficients/lab', 'a51146376e283f6fa36235f6', 4);
INSERT INTO public.coefficient_positions VALUES (8, 7, NULL, 'coefficients/lab', 'a51146d5a4c28a17090286b5', 5);
INSERT INTO public.coefficient_positions VALUES (9, 7, NULL, 'coefficients/lab', 'a51146eb44a3f8e7ba2ce383', 6);
INSERT INTO public.coefficient_positions VALUES (10, 7, NULL, 'coefficients/lab', 'a51146a8c7cd1476150209f1', 7);
INSERT INTO public.coefficient_positions VALUES (11, 7, NULL, 'coefficients/lab', 'a51146e3167072f8c4bd2757', 8);
INSERT INTO public.coefficient_positions VALUES (12, 7, NULL, 'coefficients/lab', 'a511467db453eced079b6c69', 9);
INSERT INTO public.coefficient_positions VALUES (13, 7, NULL, 'coefficients/lab', 'a511460bc4a0f03c9f029ed1', 10);
INSERT INTO public.coefficient_positions VALUES (14, 7, NULL, 'coefficients/lab', 'a51146db7bf74a00f1dcb456', 11);
INSERT INTO public.coefficient_positions VALUES (15, 7, NULL, 'coefficients/lab', 'a51146585f6fd8eb1fc77567', 12);
INSERT INTO public.coefficient_positions VALUES (16, 7, NULL, 'coefficients/lab', 'a5114632ff8911e10454a5b6', 13);
INSERT INTO public.coefficient_positions VALUES (17, 7, NULL, 'coefficients/lab', 'a51146fcf650bda2a3712d0e', 14);
INSERT INTO public.coefficient_positions VALUES (18, 7, NULL, 'coefficients/lab', 'a51146ef1db22f3ed002d6a2', 15);
INSERT INTO public.coefficient_positions VALUES (19, 7, NULL, 'coefficients/lab', 'a51146855559786f9056a390', 16);
INSERT INTO public.coefficient_positions VALUES (20, 7, NULL, 'coefficients/lab', 'a51146cd36d96b983e25bf54', 17);
INSERT INTO public.coefficient_positions VALUES (21, 7, NULL, 'coefficients/lab', 'a51146dfb9d06d98f12fdabb', 18);
INSERT INTO public.coefficient_positions VALUES (22, 7, NULL, 'coefficients/lab', 'a511467013c0d0ae219f6cd1', 19);
INSERT INTO public.coefficient_positions VALUES (23, 7, NULL, 'coefficients/lab', 'a5114681b911a4cadb5a71fb', 20);
INSERT INTO public.coefficient_positions VALUES (24, 7, NULL, 'coefficients/lab', 'a51146c7d5ec63b7d4d21984', 21);
INSERT INTO public.coefficient_positions VALUES (25, 7, NULL, 'coefficients/lab', 'a511469455f7fbb84bc31859', 22);
INSERT INTO public.coefficient_positions VALUES (26, 7, NULL, 'coefficients/lab', 'a511460a014ca03fec07f2a1', 23);
INSERT INTO public.coefficient_versions VALUES (2, 1, NULL, 'coefficients/mine', '3fd30556d4b04f6ef224efd5', 'mine', 'step_overhead', '{"hardware": ["h100"], "tp": [4, 8]}', 1e-07, 'us_per_step', 'assumed', false, NULL, NULL, NULL, 'A guess.', NULL, NULL, NULL, NULL, false, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (3, 2, NULL, 'coefficients/mine', '3fd305d8a933501589598fc3', 'mine', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.85, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (1, 1, 2, 'coefficients/mine', '3fd305d8a933501589598fc3', 'mine', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.8, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (4, 4, 5, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.9, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (6, 6, NULL, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.9, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (5, 5, 6, 'coefficients/ours', 'ae0bec9be50fc97b2982d4e0', 'ours', 'hbm_derate', '{"hardware": ["h100", "old"]}', 0.75, 'dimensionless', 'measured', true, 0.7, 0.95, '[{"kind": "publication", "cite": "A test''s report, table 1", "role": "primary"}]', NULL, NULL, NULL, NULL, NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (7, 7, NULL, 'coefficients/lab', 'a51146e173bab30228c24208', 'lab', 'serving_weight_efficiency', '{"hardware": ["h100"]}', 0.745, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (8, 7, NULL, 'coefficients/lab', 'a51146bf0d312fc894632771', 'lab', 'serving_cache_efficiency', '{"hardware": ["h100"]}', 0.821, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (9, 7, NULL, 'coefficients/lab', 'a5114687fd2c61bde13cd00e', 'lab', 'serving_matmul_efficiency', '{"hardware": ["h100"]}', 0.821, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (10, 7, NULL, 'coefficients/lab', 'a51146376e283f6fa36235f6', 'lab', 'serving_ragged_efficiency', '{"hardware": ["h100"]}', 0.498, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (11, 7, NULL, 'coefficients/lab', 'a51146d5a4c28a17090286b5', 'lab', 'serving_link_efficiency', '{"hardware": ["h100"]}', 0.807, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (12, 7, NULL, 'coefficients/lab', 'a51146eb44a3f8e7ba2ce383', 'lab', 'serving_activation_passes', '{"hardware": ["h100"]}', 8.27, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (13, 7, NULL, 'coefficients/lab', 'a51146a8c7cd1476150209f1', 'lab', 'serving_block', '{"hardware": ["h100"]}', 21.6, 'us_per_layer', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (14, 7, NULL, 'coefficients/lab', 'a51146e3167072f8c4bd2757', 'lab', 'serving_launch_floors', '{"hardware": ["h100"]}', 1.68, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (15, 7, NULL, 'coefficients/lab', 'a511467db453eced079b6c69', 'lab', 'serving_interference', '{"hardware": ["h100"]}', 0.881, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (16, 7, NULL, 'coefficients/lab', 'a511460bc4a0f03c9f029ed1', 'lab', 'serving_request', '{"hardware": ["h100"]}', 7370, 'us_per_request', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (17, 7, NULL, 'coefficients/lab', 'a51146db7bf74a00f1dcb456', 'lab', 'serving_wait_steps', '{"hardware": ["h100"]}', 0.834, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (18, 7, NULL, 'coefficients/lab', 'a51146585f6fd8eb1fc77567', 'lab', 'serving_burst_share', '{"hardware": ["h100"]}', 0.144, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (19, 7, NULL, 'coefficients/lab', 'a5114632ff8911e10454a5b6', 'lab', 'serving_wave_tokens', '{"hardware": ["h100"]}', 206, 'tokens', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (20, 7, NULL, 'coefficients/lab', 'a51146fcf650bda2a3712d0e', 'lab', 'serving_interference', '{"engine": ["vllm"], "hardware": ["h100"]}', 0.864, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (21, 7, NULL, 'coefficients/lab', 'a51146ef1db22f3ed002d6a2', 'lab', 'serving_burst_share', '{"engine": ["vllm"], "hardware": ["h100"]}', 0.194, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (22, 7, NULL, 'coefficients/lab', 'a51146855559786f9056a390', 'lab', 'serving_wave_tokens', '{"engine": ["vllm"], "hardware": ["h100"]}', 152, 'tokens', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Fitted with the other serving terms, which overlap it, on 42 runs, 42 of them on these parts. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, '[{"dim": "requests", "low": 1.0, "high": 64.0}, {"dim": "input_tokens", "low": 256.0, "high": 2048.0}, {"dim": "output_tokens", "low": 256.0, "high": 256.0}, {"dim": "chips", "low": 1.0, "high": 2.0}, {"dim": "network_nodes", "low": 1.0, "high": 1.0}, {"dim": "recurrent_or_sparse_layers", "low": 0.0, "high": 0.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (23, 7, NULL, 'coefficients/lab', 'a51146cd36d96b983e25bf54', 'lab', 'serving_tpot_median_error', '{"hardware": ["h100"]}', 0.0289, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (24, 7, NULL, 'coefficients/lab', 'a51146dfb9d06d98f12fdabb', 'lab', 'serving_tpot_p90_error', '{"hardware": ["h100"]}', 0.0832, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (25, 7, NULL, 'coefficients/lab', 'a511467013c0d0ae219f6cd1', 'lab', 'serving_ttft_median_error', '{"hardware": ["h100"]}', 0.223, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (26, 7, NULL, 'coefficients/lab', 'a5114681b911a4cadb5a71fb', 'lab', 'serving_ttft_p90_error', '{"hardware": ["h100"]}', 0.479, 'dimensionless', 'calibrated', true, NULL, NULL, '[{"kind": "measured_case", "cite": "measurement:runs@b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637", "role": "primary"}]', 'Of |predicted / measured − 1|, on runs that the fit did not see. Calibrated with {"hold_out": "model"}.', NULL, NULL, '"On 42 runs, with each model held out of the fit in turn."', NULL, true, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (27, 7, NULL, 'coefficients/lab', 'a51146c7d5ec63b7d4d21984', 'lab', 'collective_floor_all_reduce_fp16_8rank_h100', '{"hardware": ["h100"]}', 5, 'us_per_transfer', 'measured', true, 5, 5, '[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]', 'The least time at or below 4 KiB in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.', NULL, NULL, NULL, NULL, true, NULL, NULL, '[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (28, 7, NULL, 'coefficients/lab', 'a511469455f7fbb84bc31859', 'lab', 'collective_transition_rate_all_reduce_fp16_8rank_h100', '{"hardware": ["h100"]}', 403300, 'bytes_per_us', 'measured', true, 355400, 25000000, '[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]', 'The rate of least mean |log(fit / measured)|, given the floor and the peak, in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.', NULL, NULL, NULL, NULL, true, NULL, NULL, '[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.coefficient_versions VALUES (29, 7, NULL, 'coefficients/lab', 'a511460a014ca03fec07f2a1', 'lab', 'collective_peak_rate_all_reduce_fp16_8rank_h100', '{"hardware": ["h100"]}', 250000, 'bytes_per_us', 'measured', true, 250000, 250000, '[{"kind": "measured_case", "cite": "measurement:sweep@4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7", "role": "primary"}]', 'The greatest bytes / time in 12 rows of operation=all_reduce hardware=h100 ranks=8 nodes=1 dtype=bf16 kernel=ring. Residuals of the sweep''s curve: median 0%, 90th percentile 1%. Calibrated with {"where": ["kernel=ring"], "hold_out": "model"}.', NULL, NULL, NULL, NULL, true, NULL, NULL, '[{"dim": "bytes", "low": 256.0, "high": 1073741824.0}]', NULL, NULL, NULL, NULL);
INSERT INTO public.collective_row_versions VALUES (1, 1, NULL, 'measurements/sweep', 1, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 256, 5, 'ring');
INSERT INTO public.collective_row_versions VALUES (2, 1, NULL, 'measurements/sweep', 2, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 1024, 5, 'ring');
INSERT INTO public.collective_row_versions VALUES (3, 1, NULL, 'measurements/sweep', 3, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 4096, 5, 'ring');
INSERT INTO public.collective_row_versions VALUES (4, 1, NULL, 'measurements/sweep', 4, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 16384, 5, 'ring');
INSERT INTO public.collective_row_versions VALUES (5, 1, NULL, 'measurements/sweep', 5, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 65536, 5.2, 'ring');
INSERT INTO public.collective_row_versions VALUES (6, 1, NULL, 'measurements/sweep', 6, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 262144, 5.7, 'ring');
INSERT INTO public.collective_row_versions VALUES (7, 1, NULL, 'measurements/sweep', 7, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 1048576, 7.6, 'ring');
INSERT INTO public.collective_row_versions VALUES (8, 1, NULL, 'measurements/sweep', 8, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 4194304, 16.8, 'ring');
INSERT INTO public.collective_row_versions VALUES (9, 1, NULL, 'measurements/sweep', 9, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 16777216, 67.1, 'ring');
INSERT INTO public.collective_row_versions VALUES (10, 1, NULL, 'measurements/sweep', 10, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 67108864, 268.4, 'ring');
INSERT INTO public.collective_row_versions VALUES (11, 1, NULL, 'measurements/sweep', 11, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 268435456, 1073.7, 'ring');
INSERT INTO public.collective_row_versions VALUES (12, 1, NULL, 'measurements/sweep', 12, 'h100', NULL, 'all_reduce', 'bf16', 8, 1, 1073741824, 4295, 'ring');
INSERT INTO public.deployment_pool_versions VALUES (1, 1, NULL, 'scenarios/chat', 'chat', 'chat', 1, 'colocated', 1, 2, 1, 1, 1, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, 64, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, '{"max_num_seqs": 64}');
INSERT INTO public.deployment_versions VALUES (1, 1, NULL, 'scenarios/chat', 'chat', '[{"role": "colocated", "nodes": 1, "parallel": {"tp": 2, "pp": 1, "dp": 1}, "engine": {"max_num_seqs": 64}}]', NULL, NULL, NULL, 'chat');
INSERT INTO public.fabric_versions VALUES (1, 1, NULL, 'networks/ib', 'ib', 'vendor_spec', 50, true, NULL, NULL);
INSERT INTO public.file_versions VALUES (4, 1, NULL, 'measurements/runs', 'measurements/runs/measurement.yaml', '34f00a6d0cdc5d2437192bc9e28fe99e715d3d45bfb607fa9f406b4e55de345d', 1);
INSERT INTO public.file_versions VALUES (7, 1, NULL, 'devices/storage', 'devices/storage.yaml', '17e46f0a4b3e533e6419d54a2725a487bd06a363dc29498a041e4a560306ac82', 1);
INSERT INTO public.file_versions VALUES (8, 1, NULL, 'measurements/sweep', 'measurements/sweep/measurement.yaml', '5fb3304166282512f61c935cd1d364804f1db56943743937a8c83ea06c02ef29', 1);
INSERT INTO public.file_versions VALUES (9, 1, NULL, 'measurements/sweep', 'measurements/sweep/rows.csv', '4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7', 1);
INSERT INTO public.file_versions VALUES (10, 1, NULL, 'models/llama', 'models/llama/config.json', '64a1e12e6d207b14c1a5eee49d3e342df51e89911e3175ced7051868b507ad6c', 1);
INSERT INTO public.file_versions VALUES (11, 1, NULL, 'models/llama', 'models/llama/model.yaml', 'f65119102111d11b6fcef72beb3da96ae1bb83525434a9e3ca58ce994b7e5863', 1);
INSERT INTO public.file_versions VALUES (12, 1, NULL, 'models/unsized', 'models/unsized/config.json', '37c821ce729ad2b88f5a448d09ee752c3c64499f9397eff89035e51e7db69855', 1);
INSERT INTO public.file_versions VALUES (13, 1, NULL, 'models/unsized', 'models/unsized/model.yaml', 'dd47d804b43e768f2e0113c94d6926e11edf4b9b806c6110148c0603cb3728aa', 1);
INSERT INTO public.file_versions VALUES (14, 1, NULL, 'packages/h100', 'packages/h100.yaml', 'c343d53bb993e9ea85adae046885e8cd366ce92ad149a2dcce0f70c3e2e6137e', 1);
INSERT INTO public.file_versions VALUES (15, 1, NULL, 'prices/list', 'prices/list.yaml', '4a02ad0890090cff03fa98c4903fdc78b4c29aaae3e581fe1b025345a55d2497', 1);
INSERT INTO public.file_versions VALUES (16, 1, NULL, 'workloads/chat', 'workloads/chat.yaml', 'cc7ff8736f85442bf0517c9b7cfdadd749c19d4019e8a0fe9955c41aa529bd3c', 1);
INSERT INTO public.file_versions VALUES (17, 1, NULL, 'scenarios/chat', 'scenarios/chat.yaml', 'a31a84fc50ca62bf5975a866100159039fa802bde5dd8ad89574f0fdd7c7296b', 1);
INSERT INTO public.file_versions VALUES (18, 2, NULL, 'coefficients/mine', 'coefficients/mine.yaml', 'f085535fda83b309045afbd1d290648d26abdf432451f5481c7043bc166d7209', 1);
INSERT INTO public.file_versions VALUES (1, 1, 2, 'coefficients/mine', 'coefficients/mine.yaml', '639be83176c1e717b423aa70c2d24cf851ae0c640ac31fae6a309b41316acb54', 1);
INSERT INTO public.file_versions VALUES (19, 3, NULL, 'hardware/h100', 'hardware/h100.yaml', '7a44132092f01626ce854e9f2fd6e938602480fef4dd70eaf796c3c8a6cf20cb', 1);
INSERT INTO public.file_versions VALUES (20, 3, NULL, 'measurements/runs', 'measurements/runs/rows.csv', '422163e7bfb79c1be01c593003e85c6a8095fb5b47aa09e287767ff0e5bd460c', 1);
INSERT INTO public.file_versions VALUES (21, 3, NULL, 'networks/ib', 'networks/ib.yaml', '204c7db0c2c96a2903c1b4a870946ebdbb5f51fa4e53109b2c786bd2b09ccba7', 1);
INSERT INTO public.file_versions VALUES (2, 1, 3, 'hardware/h100', 'hardware/h100.yaml', 'c733232c5cbddaf8f1678d8b8ba1617e7210aa7aa38a443ebdfa6bbab79f9e1b', 1);
INSERT INTO public.file_versions VALUES (3, 1, 3, 'hardware/old', 'hardware/old.yaml', 'f6be575c30aec8a021737c8e74f9d7cf05c89c2c9f4e0bf8ed0d4cff0fc32524', 1);
INSERT INTO public.file_versions VALUES (5, 1, 3, 'measurements/runs', 'measurements/runs/rows.csv', '07d190fa89bb8bcc138ed002b6a5b0a34d6c6e92ae501d2346e2d40a9b424ede', 1);
INSERT INTO public.file_versions VALUES (6, 1, 3, 'networks/ib', 'networks/ib.yaml', '6911638ab6a9918e07749c86be2ca43cb1bc876a61af70f7e9411c2ee808d7f7', 1);
INSERT INTO public.file_versions VALUES (22, 4, 5, 'coefficients/ours', 'coefficients/ours.yaml', '7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', 1);
INSERT INTO public.file_versions VALUES (24, 6, NULL, 'coefficients/ours', 'coefficients/ours.yaml', '7451b007094fafad44dcf10ab725872ab49d72af95cb2616cd5e577a494cabca', 1);
INSERT INTO public.file_versions VALUES (23, 5, 6, 'coefficients/ours', 'coefficients/ours.yaml', '21fbaffc0cfee73e7b20ff6d53623a095751561b08ffae374ea3df02a638c9a4', 1);
INSERT INTO public.file_versions VALUES (25, 7, NULL, 'coefficients/lab', 'coefficients/lab.yaml', '3bdd87e9f708816858b561a06b2f3798f65c7cbc9081cdf611bc3f51ae6566d2', 1);
INSERT INTO public.git_aliases VALUES (1, 2, '["a69d7eccde1121f6ac13dbecc49d4514a861f3b0"]');
INSERT INTO public.git_checkouts VALUES (1, 1, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', NULL, '', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', '2026-03-01T12:00:00.000000Z', false, 'main', '9391d140ab4cb2a6', NULL, NULL);
INSERT INTO public.git_checkouts VALUES (2, 2, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', NULL, '', 'c2fc56df9bf14c08585b3a2c225c6ddc68b97462', '2026-03-02T12:00:00.000000Z', false, 'main', '9391d140ab4cb2a6', NULL, NULL);
INSERT INTO public.git_checkouts VALUES (3, 3, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', NULL, '', 'c83bdf5267e54ba7af668ccd89da2605b0a6a7f3', '2026-03-04T12:00:00.000000Z', false, 'main', '9391d140ab4cb2a6', 'c83bdf5267e54ba7 a69d7eccde1121f6 c2fc56df9bf14c08 f37f30c8a1a0c581', '0cf288e2536ffda5 68b615ba3aafa838 7aff6ac61f6f779a 89cc66d5e6b77d67 ca39b4095094fe84 e9f1f4baf0b4f965');
INSERT INTO public.git_cursors VALUES (1, 1, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', '["coefficients/mine", "devices/storage", "hardware/h100", "hardware/old", "measurements/runs", "measurements/sweep", "models/llama", "models/unsized", "networks/ib", "packages/h100", "prices/list", "scenarios/chat", "workloads/chat"]', '[]');
INSERT INTO public.git_cursors VALUES (2, 2, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 'c2fc56df9bf14c08585b3a2c225c6ddc68b97462', '[]', '[]');
INSERT INTO public.git_cursors VALUES (3, 3, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 'c83bdf5267e54ba7af668ccd89da2605b0a6a7f3', '[]', '["hardware/old"]');
INSERT INTO public.git_rejections VALUES (1, 2, 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 'c2fc56df9bf14c08585b3a2c225c6ddc68b97462', 'networks/ib.yaml', 'networks/ib.yaml:1:1: error: missing required key ''Provenance'' (Where the figures come from: vendor_spec or derived)
networks/ib.yaml:1:18: error: InterNodeBwGBps must be a number, not ''fast''');
INSERT INTO public.measurement_versions VALUES (2, 1, NULL, 'measurements/sweep', 'sweep', 'collective', NULL, '4ca7e7fda62f0fdb528a6fcde44f35b16ce20a646694d9ee3dd02b89041581f7', 12, NULL, NULL, NULL, 'Made up for a test.');
INSERT INTO public.measurement_versions VALUES (3, 3, NULL, 'measurements/runs', 'runs', 'serving', NULL, 'b76e115f220878d58612363238e2494ef0a938ae3a7a88f7e2670ddf0a253637', 42, NULL, NULL, NULL, 'Made up for a test.');
INSERT INTO public.measurement_versions VALUES (1, 1, 3, 'measurements/runs', 'runs', 'serving', NULL, 'a2b69efa8acb0a0fde2d404f91e92f12289c4b7f63c144b95f62fc2dd12c4e29', 3, NULL, NULL, NULL, 'Made up for a test.');
INSERT INTO public.model_size_cache VALUES (1, 'c8526028d492163c', 'llama', 8030261248, 32, 4096, 32, 8, 128, 128256, 16060522496, 8030261248, 'bf16', 'bf16', NULL, 'config');
INSERT INTO public.model_size_cache VALUES (2, 'c8526028d492163c', 'phi3', 8030261248, 32, 4096, 32, 8, 128, 128256, 16060522496, 8030261248, 'bf16', 'bf16', NULL, 'config');
INSERT INTO public.model_versions VALUES (1, 1, NULL, 'models/llama', 'llama', 'huggingface', 'a/b', 'aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa', NULL, NULL, NULL, NULL, '{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "llama", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.model_versions VALUES (2, 1, NULL, 'models/unsized', 'unsized', 'huggingface', 'a/b', 'bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb', NULL, NULL, NULL, NULL, '{"hidden_size": 4096, "intermediate_size": 14336, "model_type": "phi3", "num_attention_heads": 32, "num_hidden_layers": 32, "num_key_value_heads": 8, "vocab_size": 128256}', NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.note_versions VALUES (1, 1, NULL, 'hardware/h100', 'chip', 'h100', '_comment', 'Dense peaks, in µs and naïve units.');
INSERT INTO public.note_versions VALUES (2, 1, NULL, 'hardware/h100', 'chip', 'h100', '_comment_sm', 'From the vendor''s tuning guide.');
INSERT INTO public.note_versions VALUES (3, 1, 3, 'hardware/old', 'chip', 'old', '_comment', 'Dense peaks, in µs and naïve units.');
INSERT INTO public.note_versions VALUES (4, 1, 3, 'hardware/old', 'chip', 'old', '_comment_sm', 'From the vendor''s tuning guide.');
INSERT INTO public.package_figure_versions VALUES (1, 1, NULL, 'packages/h100', 'h100', 'PowerW', 700, NULL, 'W', 'vendor_spec', false, 'page', 'https://www.nvidia.com/en-us/data-center/h100/', NULL);
INSERT INTO public.package_figure_versions VALUES (2, 1, NULL, 'packages/h100', 'h100', 'MemoryStacks', NULL, NULL, 'stacks', 'undisclosed', false, 'page', 'https://www.nvidia.com/en-us/data-center/h100/', NULL);
INSERT INTO public.package_versions VALUES (1, 1, NULL, 'packages/h100', 'h100', 'H100 SXM', false, '{"page": {"kind": "datasheet", "cite": "https://www.nvidia.com/en-us/data-center/h100/"}}', '{"MemoryStacks": {"status": "undisclosed", "source": "page"}, "PowerW": {"value": 700.0, "status": "vendor_spec", "source": "page"}}');
INSERT INTO public.part_price_versions VALUES (1, 1, NULL, 'prices/list', 'list', 'h100', 'USD', 2);
INSERT INTO public.price_list_versions VALUES (1, 1, NULL, 'prices/list', 'list', 'PriceList', 'USD', '2026-03', 'Made up', '{"h100": 2.0}');
INSERT INTO public.revision_log VALUES (1, '2026-03-01T12:00:00.000000Z', '2026-03-01T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Start the catalog', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08', false, 'import', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 1, '9af4038280e901513067ed45305626cb3cedd96c743d2b54b11907daae1d3b75');
INSERT INTO public.revision_log VALUES (2, '2026-03-02T12:00:00.000000Z', '2026-03-02T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Refit, and break a file', 'c2fc56df9bf14c08585b3a2c225c6ddc68b97462', false, 'import', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 1, '9747d290995d9833c1fc5b3812c2a03469e6c11b4298fc0d5dc787fe0760c913');
INSERT INTO public.revision_log VALUES (3, '2026-03-04T12:00:00.000000Z', '2026-03-04T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Correct a figure, and drop a chip', 'c83bdf5267e54ba7af668ccd89da2605b0a6a7f3', false, 'import', 'f37f30c8a1a0c581bb8e82c3aac09f3b8080cb08:', 1, 'a1ea1cf49d2868abf383a20c7aa7cf2ba065e586620c576233a47f428e519d69');
INSERT INTO public.revision_log VALUES (4, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Try 0.9', NULL, NULL, 'ingest', NULL, 1, 'b62598107a2d246adf8bc48395d8c88b2429aa418344b9ef84880314cddc7735');
INSERT INTO public.revision_log VALUES (5, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Try 0.75', NULL, NULL, 'ingest', NULL, 1, '07dcdcc3203cbe2f995c7e2569d46b48d15e5f718ec19318ba3c6b44f5c161f0');
INSERT INTO public.revision_log VALUES (6, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Go back to 0.9', NULL, NULL, 'restore', NULL, 1, '1af5851d7966727d416f3f66ca08bdcf25dda23cf86aae7829eb22447d4650e1');
INSERT INTO public.revision_log VALUES (7, '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', '2026-03-10T12:00:00.000000Z', 'maintainer', 'Fit', NULL, NULL, 'ingest', NULL, 1, 'c800b86def4735a836447fffb27b3f66722ae3bcd59fe322cee6d564c530b9f9');
INSERT INTO public.scenario_versions VALUES (1, 1, NULL, 'scenarios/chat', 'chat', 'llama', '["lab"]', 'vllm', NULL, NULL, 'chat', NULL, NULL, NULL, NULL, 'h100', NULL, 1, 8, NULL, NULL, NULL, NULL, NULL);
INSERT INTO public.seals VALUES (1, 1, 'git_checkouts', 1, 'fdf734bcee66c283bd97547662972a1be2eb8616d183a8294c9735ac644004fa');
INSERT INTO public.seals VALUES (2, 1, 'git_cursors', 1, 'd63b219f807119daa1948e3e05cddc72acef6fce3a64fa6fb7a18e8464baa5c0');
INSERT INTO public.seals VALUES (3, 2, 'git_checkouts', 2, '03bd7a49676b20ac60ddbb2d74ec03be40141eadd7a0c38c2603228a04396329');
INSERT INTO public.seals VALUES (4, 2, 'git_aliases', 1, '27130dd1d40a9d912fd6c3ad773d8249b262accbf6c443e6765fc9af1af5beb3');
INSERT INTO public.seals VALUES (5, 2, 'git_rejections', 1, 'b566e43906be201acb109bd20e47fc4793921def575ac6cbdf7a15a8d18cab25');
INSERT INTO public.seals VALUES (6, 2, 'git_cursors', 2, 'aa06f06e4c534e6b61cab3f5c76f887f0a160b43f3102fbc1191ec5996e60878');
INSERT INTO public.seals VALUES (7, 3, 'git_checkouts', 3, '368ef362df089c8c77becd7b75b1fa51ac8c18685f5bfdde56e25eb4a2c2fbd8');
INSERT INTO public.seals VALUES (8, 3, 'git_cursors', 3, '825214c850c543472e3463aa76dc0b3b94e507fd05b6b695c2c93a7292d8c971');
INSERT INTO public.seals VALUES (9, 3, 'tag_log', 1, '22e35345e4c01d98657c333e80ab673584ddd7a347c7fe2bd743d1b8807034ea');
INSERT INTO public.serving_row_versions VALUES (1, 1, NULL, 'measurements/runs', 1, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 1, NULL, 23, 7.53125, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (2, 1, NULL, 'measurements/runs', 2, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 2, NULL, 25, 7.5625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (3, 1, NULL, 'measurements/runs', 3, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 4, NULL, 29, 7.625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (4, 3, NULL, 'measurements/runs', 4, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 8, NULL, 37, 7.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (5, 3, NULL, 'measurements/runs', 5, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 16, NULL, 53, 8, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (6, 3, NULL, 'measurements/runs', 6, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 32, NULL, 85, 8.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (7, 3, NULL, 'measurements/runs', 7, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 256, 256, 64, NULL, 149, 9.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (8, 3, NULL, 'measurements/runs', 8, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 1, NULL, 47, 7.625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (9, 3, NULL, 'measurements/runs', 9, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 2, NULL, 55, 7.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (10, 3, NULL, 'measurements/runs', 10, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 4, NULL, 71, 8, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (11, 3, NULL, 'measurements/runs', 11, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 8, NULL, 103, 8.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (12, 3, NULL, 'measurements/runs', 12, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 16, NULL, 167, 9.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (13, 3, NULL, 'measurements/runs', 13, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 32, NULL, 295, 11.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (14, 3, NULL, 'measurements/runs', 14, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 1024, 256, 64, NULL, 551, 15.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (15, 3, NULL, 'measurements/runs', 15, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 1, NULL, 79, 7.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (16, 3, NULL, 'measurements/runs', 16, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 2, NULL, 95, 8, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (17, 3, NULL, 'measurements/runs', 17, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 4, NULL, 127, 8.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (18, 3, NULL, 'measurements/runs', 18, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 8, NULL, 191, 9.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (19, 3, NULL, 'measurements/runs', 19, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 16, NULL, 319, 11.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (20, 3, NULL, 'measurements/runs', 20, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 32, NULL, 575, 15.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (21, 3, NULL, 'measurements/runs', 21, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 1, 1, 1, 2048, 256, 64, NULL, 1087, 23.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (22, 3, NULL, 'measurements/runs', 22, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 1, NULL, 19, 4.51562, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (23, 3, NULL, 'measurements/runs', 23, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 2, NULL, 20, 4.53125, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (24, 3, NULL, 'measurements/runs', 24, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 4, NULL, 22, 4.5625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (25, 3, NULL, 'measurements/runs', 25, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 8, NULL, 26, 4.625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (26, 3, NULL, 'measurements/runs', 26, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 16, NULL, 34, 4.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (27, 3, NULL, 'measurements/runs', 27, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 32, NULL, 50, 5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (28, 3, NULL, 'measurements/runs', 28, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 256, 256, 64, NULL, 82, 5.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (29, 3, NULL, 'measurements/runs', 29, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 1, NULL, 31, 4.5625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (30, 3, NULL, 'measurements/runs', 30, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 2, NULL, 35, 4.625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (31, 3, NULL, 'measurements/runs', 31, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 4, NULL, 43, 4.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (32, 3, NULL, 'measurements/runs', 32, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 8, NULL, 59, 5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (33, 3, NULL, 'measurements/runs', 33, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 16, NULL, 91, 5.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (34, 3, NULL, 'measurements/runs', 34, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 32, NULL, 155, 6.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (35, 3, NULL, 'measurements/runs', 35, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 1024, 256, 64, NULL, 283, 8.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (36, 3, NULL, 'measurements/runs', 36, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 1, NULL, 47, 4.625, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (37, 3, NULL, 'measurements/runs', 37, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 2, NULL, 55, 4.75, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (38, 3, NULL, 'measurements/runs', 38, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 4, NULL, 71, 5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (39, 3, NULL, 'measurements/runs', 39, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 8, NULL, 103, 5.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (40, 3, NULL, 'measurements/runs', 40, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 16, NULL, 167, 6.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (41, 3, NULL, 'measurements/runs', 41, 'llama', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 32, NULL, 295, 8.5, NULL, NULL, NULL);
INSERT INTO public.serving_row_versions VALUES (42, 3, NULL, 'measurements/runs', 42, 'unsized', 'h100', 'vllm', NULL, NULL, NULL, 2, 1, 1, 2048, 256, 64, NULL, 551, 12.5, NULL, NULL, NULL);
INSERT INTO public.storage_class_versions VALUES (1, 1, NULL, 'devices/storage', 'nvme', 7000, 5000, 80);
INSERT INTO public.tag_log VALUES (1, 3, 'paper', '2026-03-10T12:00:00.000000Z', 'maintainer');
INSERT INTO public.workload_versions VALUES (1, 1, NULL, 'workloads/chat', 'chat', NULL, 256, 100, 2, 800, 256, 100, 2, 800, NULL, NULL, NULL, NULL);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.blobs
    ADD CONSTRAINT blobs_pkey PRIMARY KEY (sha256);
ALTER TABLE ONLY public.chip_versions
    ADD CONSTRAINT chip_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.clean_document_cache
    ADD CONSTRAINT clean_document_cache_pkey PRIMARY KEY (digest);
ALTER TABLE ONLY public.coefficient_hardware
    ADD CONSTRAINT coefficient_hardware_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_moves
    ADD CONSTRAINT coefficient_moves_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_positions
    ADD CONSTRAINT coefficient_positions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.coefficient_versions
    ADD CONSTRAINT coefficient_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.collective_row_versions
    ADD CONSTRAINT collective_row_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.deployment_pool_versions
    ADD CONSTRAINT deployment_pool_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.deployment_versions
    ADD CONSTRAINT deployment_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.document_homes
    ADD CONSTRAINT document_homes_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.evaluation_point_versions
    ADD CONSTRAINT evaluation_point_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.evaluation_versions
    ADD CONSTRAINT evaluation_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.fabric_versions
    ADD CONSTRAINT fabric_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.file_versions
    ADD CONSTRAINT file_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.gemm_row_versions
    ADD CONSTRAINT gemm_row_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_aliases
    ADD CONSTRAINT git_aliases_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_checkouts
    ADD CONSTRAINT git_checkouts_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_cursors
    ADD CONSTRAINT git_cursors_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.git_rejections
    ADD CONSTRAINT git_rejections_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.measurement_versions
    ADD CONSTRAINT measurement_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.model_size_cache
    ADD CONSTRAINT model_size_cache_pkey PRIMARY KEY (row_id);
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
ALTER TABLE ONLY public.part_price_versions
    ADD CONSTRAINT part_price_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.price_list_versions
    ADD CONSTRAINT price_list_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.review_versions
    ADD CONSTRAINT review_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.revision_log
    ADD CONSTRAINT revision_log_pkey PRIMARY KEY (revision);
ALTER TABLE ONLY public.scenario_versions
    ADD CONSTRAINT scenario_versions_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.seals
    ADD CONSTRAINT seals_pkey PRIMARY KEY (row_id);
ALTER TABLE ONLY public.serving_row_versions
    ADD CONSTRAINT serving_row_versions_pkey PRIMARY KEY (row_id);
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
CREATE INDEX ix_coefficient_moves_id_valid_from ON public.coefficient_moves USING btree (id, valid_from);
CREATE INDEX ix_coefficient_moves_previous_id_valid_from ON public.coefficient_moves USING btree (previous_id, valid_from);
CREATE INDEX ix_coefficient_moves_valid_to ON public.coefficient_moves USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_positions_document ON public.coefficient_positions USING btree (document);
CREATE INDEX ix_coefficient_positions_id ON public.coefficient_positions USING btree (id);
CREATE INDEX ix_coefficient_positions_valid_to ON public.coefficient_positions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_versions_document ON public.coefficient_versions USING btree (document);
CREATE INDEX ix_coefficient_versions_id_valid_from ON public.coefficient_versions USING btree (id, valid_from);
CREATE INDEX ix_coefficient_versions_id_valid_to ON public.coefficient_versions USING btree (id, valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_coefficient_versions_name ON public.coefficient_versions USING btree (name);
CREATE INDEX ix_coefficient_versions_valid_to ON public.coefficient_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_collective_row_versions_document ON public.collective_row_versions USING btree (document);
CREATE INDEX ix_collective_row_versions_valid_to ON public.collective_row_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_deployment_pool_versions_document ON public.deployment_pool_versions USING btree (document);
CREATE INDEX ix_deployment_pool_versions_valid_to ON public.deployment_pool_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_deployment_versions_document ON public.deployment_versions USING btree (document);
CREATE INDEX ix_deployment_versions_name ON public.deployment_versions USING btree (name);
CREATE INDEX ix_deployment_versions_valid_to ON public.deployment_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_evaluation_point_versions_document ON public.evaluation_point_versions USING btree (document);
CREATE INDEX ix_evaluation_point_versions_valid_to ON public.evaluation_point_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_evaluation_versions_document ON public.evaluation_versions USING btree (document);
CREATE INDEX ix_evaluation_versions_name ON public.evaluation_versions USING btree (name);
CREATE INDEX ix_evaluation_versions_valid_to ON public.evaluation_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_fabric_versions_document ON public.fabric_versions USING btree (document);
CREATE INDEX ix_fabric_versions_name ON public.fabric_versions USING btree (name);
CREATE INDEX ix_fabric_versions_valid_to ON public.fabric_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_file_versions_document ON public.file_versions USING btree (document);
CREATE INDEX ix_file_versions_valid_to ON public.file_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_gemm_row_versions_document ON public.gemm_row_versions USING btree (document);
CREATE INDEX ix_gemm_row_versions_valid_to ON public.gemm_row_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_measurement_versions_document ON public.measurement_versions USING btree (document);
CREATE INDEX ix_measurement_versions_name ON public.measurement_versions USING btree (name);
CREATE INDEX ix_measurement_versions_valid_to ON public.measurement_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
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
CREATE INDEX ix_part_price_versions_document ON public.part_price_versions USING btree (document);
CREATE INDEX ix_part_price_versions_valid_to ON public.part_price_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_price_list_versions_document ON public.price_list_versions USING btree (document);
CREATE INDEX ix_price_list_versions_name ON public.price_list_versions USING btree (name);
CREATE INDEX ix_price_list_versions_valid_to ON public.price_list_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_review_versions_document ON public.review_versions USING btree (document);
CREATE INDEX ix_review_versions_name ON public.review_versions USING btree (name);
CREATE INDEX ix_review_versions_valid_to ON public.review_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_scenario_versions_document ON public.scenario_versions USING btree (document);
CREATE INDEX ix_scenario_versions_name ON public.scenario_versions USING btree (name);
CREATE INDEX ix_scenario_versions_valid_to ON public.scenario_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
CREATE INDEX ix_serving_row_versions_document ON public.serving_row_versions USING btree (document);
CREATE INDEX ix_serving_row_versions_valid_to ON public.serving_row_versions USING btree (valid_to) WHERE (valid_to IS NOT NULL);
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
CREATE TRIGGER collective_row_versions_guard_closing BEFORE UPDATE ON public.collective_row_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER collective_row_versions_guard_opening AFTER INSERT ON public.collective_row_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER collective_row_versions_refuse BEFORE DELETE OR TRUNCATE ON public.collective_row_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER deployment_pool_versions_guard_closing BEFORE UPDATE ON public.deployment_pool_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER deployment_pool_versions_guard_opening AFTER INSERT ON public.deployment_pool_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER deployment_pool_versions_refuse BEFORE DELETE OR TRUNCATE ON public.deployment_pool_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER deployment_versions_guard_closing BEFORE UPDATE ON public.deployment_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER deployment_versions_guard_opening AFTER INSERT ON public.deployment_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER deployment_versions_refuse BEFORE DELETE OR TRUNCATE ON public.deployment_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER document_homes_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.document_homes FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER evaluation_point_versions_guard_closing BEFORE UPDATE ON public.evaluation_point_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER evaluation_point_versions_guard_opening AFTER INSERT ON public.evaluation_point_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER evaluation_point_versions_refuse BEFORE DELETE OR TRUNCATE ON public.evaluation_point_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER evaluation_versions_guard_closing BEFORE UPDATE ON public.evaluation_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER evaluation_versions_guard_opening AFTER INSERT ON public.evaluation_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER evaluation_versions_refuse BEFORE DELETE OR TRUNCATE ON public.evaluation_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER fabric_versions_guard_closing BEFORE UPDATE ON public.fabric_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER fabric_versions_guard_opening AFTER INSERT ON public.fabric_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER fabric_versions_refuse BEFORE DELETE OR TRUNCATE ON public.fabric_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER file_versions_guard_closing BEFORE UPDATE ON public.file_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER file_versions_guard_opening AFTER INSERT ON public.file_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER file_versions_refuse BEFORE DELETE OR TRUNCATE ON public.file_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER gemm_row_versions_guard_closing BEFORE UPDATE ON public.gemm_row_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER gemm_row_versions_guard_opening AFTER INSERT ON public.gemm_row_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER gemm_row_versions_refuse BEFORE DELETE OR TRUNCATE ON public.gemm_row_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_aliases_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_aliases FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_checkouts_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_checkouts FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_cursors_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_cursors FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER git_rejections_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.git_rejections FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER measurement_versions_guard_closing BEFORE UPDATE ON public.measurement_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER measurement_versions_guard_opening AFTER INSERT ON public.measurement_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER measurement_versions_refuse BEFORE DELETE OR TRUNCATE ON public.measurement_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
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
CREATE TRIGGER part_price_versions_guard_closing BEFORE UPDATE ON public.part_price_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER part_price_versions_guard_opening AFTER INSERT ON public.part_price_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER part_price_versions_refuse BEFORE DELETE OR TRUNCATE ON public.part_price_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER price_list_versions_guard_closing BEFORE UPDATE ON public.price_list_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER price_list_versions_guard_opening AFTER INSERT ON public.price_list_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER price_list_versions_refuse BEFORE DELETE OR TRUNCATE ON public.price_list_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER review_versions_guard_closing BEFORE UPDATE ON public.review_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER review_versions_guard_opening AFTER INSERT ON public.review_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER review_versions_refuse BEFORE DELETE OR TRUNCATE ON public.review_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER revision_log_guard_revision BEFORE INSERT ON public.revision_log FOR EACH ROW EXECUTE FUNCTION public.registry_guard_revision();
CREATE TRIGGER revision_log_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.revision_log FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER scenario_versions_guard_closing BEFORE UPDATE ON public.scenario_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER scenario_versions_guard_opening AFTER INSERT ON public.scenario_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER scenario_versions_refuse BEFORE DELETE OR TRUNCATE ON public.scenario_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER seals_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.seals FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER serving_row_versions_guard_closing BEFORE UPDATE ON public.serving_row_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER serving_row_versions_guard_opening AFTER INSERT ON public.serving_row_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER serving_row_versions_refuse BEFORE DELETE OR TRUNCATE ON public.serving_row_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER storage_class_versions_guard_closing BEFORE UPDATE ON public.storage_class_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER storage_class_versions_guard_opening AFTER INSERT ON public.storage_class_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER storage_class_versions_refuse BEFORE DELETE OR TRUNCATE ON public.storage_class_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER tag_log_refuse BEFORE DELETE OR UPDATE OR TRUNCATE ON public.tag_log FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
CREATE TRIGGER workload_versions_guard_closing BEFORE UPDATE ON public.workload_versions FOR EACH ROW EXECUTE FUNCTION public.registry_guard_closing();
CREATE TRIGGER workload_versions_guard_opening AFTER INSERT ON public.workload_versions REFERENCING NEW TABLE AS opened FOR EACH STATEMENT EXECUTE FUNCTION public.registry_guard_opening();
CREATE TRIGGER workload_versions_refuse BEFORE DELETE OR TRUNCATE ON public.workload_versions FOR EACH STATEMENT EXECUTE FUNCTION public.registry_refuse();
