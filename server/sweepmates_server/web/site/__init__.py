"""The browser client as it is served: its modules joined into bundles, one set to a language."""
