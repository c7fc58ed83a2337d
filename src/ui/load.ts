/** Loads Ink and React, in their fast build. Import the screens only after this. */
export async function loadUi(): Promise<typeof import("./open.js")> {
  process.env.NODE_ENV = "production";
  return import("./open.js");
}
