"""A small typed tree of functions over integers, zones and pieces, which every target prints."""
