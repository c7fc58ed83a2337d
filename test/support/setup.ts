import fc from "fast-check";

// Seeded, so that a failure here fails everywhere.
fc.configureGlobal({ seed: 2048 });
