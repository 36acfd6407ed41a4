# Datasette metadata for published.db: it hides the tables, since the views are the interface.
title: registry
databases:
  published:
    tables:
      alembic_version: {hidden: true}
      blobs: {hidden: true}
      chip_versions: {hidden: true}
      clean_document_cache: {hidden: true}
      coefficient_hardware: {hidden: true}
      coefficient_moves: {hidden: true}
      coefficient_positions: {hidden: true}
      coefficient_versions: {hidden: true}
      collective_row_versions: {hidden: true}
      deployment_pool_versions: {hidden: true}
      deployment_versions: {hidden: true}
      document_homes: {hidden: true}
      evaluation_point_versions: {hidden: true}
      evaluation_versions: {hidden: true}
      fabric_versions: {hidden: true}
      file_versions: {hidden: true}
      gemm_row_versions: {hidden: true}
      git_aliases: {hidden: true}
      git_checkouts: {hidden: true}
      git_cursors: {hidden: true}
      git_rejections: {hidden: true}
      measurement_versions: {hidden: true}
      memory_row_versions: {hidden: true}
      model_size_cache: {hidden: true}
      model_sizes: {hidden: true}
      model_versions: {hidden: true}
      note_versions: {hidden: true}
      package_figure_versions: {hidden: true}
      package_versions: {hidden: true}
      part_price_versions: {hidden: true}
      plan_versions: {hidden: true}
      price_list_versions: {hidden: true}
      review_versions: {hidden: true}
      revision_log: {hidden: true}
      row_shift_versions: {hidden: true}
      scenario_versions: {hidden: true}
      seals: {hidden: true}
      serving_row_versions: {hidden: true}
      storage_class_versions: {hidden: true}
      tag_log: {hidden: true}
      workload_versions: {hidden: true}
