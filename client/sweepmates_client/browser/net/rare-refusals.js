// The server joins to this module the refusals that few guests meet: see web/site/bundles.py.

export const loaded = true;
