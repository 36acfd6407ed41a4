- id: registry-validate
  name: registry validate
  description: Check the catalog's changed documents.
  entry: registry validate
  language: python
  files: '(^|/)((hardware|networks|devices|packages|coefficients|workloads|prices|reviews|scenarios|evaluations)/.+\.(?i:ya?ml)|measurements/[^/]+/(measurement\.(?i:ya?ml)|rows\.csv|raw/.+)|models/[^/]+/((model|graph)\.(?i:ya?ml)|config\.json))$'
  require_serial: true
