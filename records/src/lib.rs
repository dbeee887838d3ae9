//! The files that the plugin and the `lory` command exchange.
