"""Words to meaning. The grammar knows no scene: where words allow several readings, it keeps them all."""
