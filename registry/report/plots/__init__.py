"""The plots, each an SVG file from matplotlib. None relies on colour alone."""
