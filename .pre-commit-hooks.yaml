- id: registry-validate
  name: registry validate
  description: Check the catalog's changed documents, and those that lose a file.
  entry: registry validate --deleted
  language: python
  files: '(^|/)((hardware|networks|devices|packages|coefficients|workloads|plans|prices|reviews|scenarios|evaluations)/.+\.(?i:ya?ml)|measurements/[^/]+/(measurement\.(?i:ya?ml)|rows\.csv|raw/.+)|models/[^/]+/((model|graph)\.(?i:ya?ml)|(config|hf_quant_config|quantize_config)\.json))$'
  # pre-commit names no deleted file, and would skip a commit that only deletes.
  always_run: true
  require_serial: true
