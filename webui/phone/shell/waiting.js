// Photos that were taken before the app had started. They may exist nowhere else, so each is
// stored at once, and stays until the companion has it.

const NAME = `topiary-waiting ${new URL(".", location.href).pathname}`;

/** @param {File} file */
export async function store(file) {
  const facts = new URLSearchParams({ name: file.name, modified: `${file.lastModified}` });
  await (await caches.open(NAME)).put(`waiting?${facts}`, new Response(await file.arrayBuffer()));
}

/** @returns {Promise<File[]>} */
export async function stored() {
  if (!(await caches.has(NAME))) return [];
  const cache = await caches.open(NAME);
  /** @param {Request} key */
  const fileOf = async (key) => {
    const facts = new URL(key.url).searchParams;
    const content = (await (await cache.match(key))?.blob()) ?? "";
    return new File([content], `${facts.get("name")}`, { lastModified: Number(facts.get("modified")) });
  };
  return Promise.all((await cache.keys()).map(fileOf));
}

/** They are sent in the order in which they were stored. */
export async function forgetFirst() {
  if (!(await caches.has(NAME))) return;
  const cache = await caches.open(NAME);
  const [first, second] = await cache.keys();
  await (second ? cache.delete(first) : caches.delete(NAME));
}
