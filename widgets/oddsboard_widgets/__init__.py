"""Panel components that know no game. Only `surface` imports Panel, so the rest also serves static pages."""
