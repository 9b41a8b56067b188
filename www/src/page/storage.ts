// What the site keeps in the reader's browser. Each record is JSON with a `version`.
//
//   plumbline.progress       { version: 1, read: [slug], solved: [slug] }
//   plumbline.draft.<slug>   { version: 1, code }

const VERSION = 1;

function stored(key: string): Record<string, unknown> | undefined {
  try {
    return JSON.parse(localStorage.getItem(`plumbline.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Empty if there is none, if it is damaged, or if storage is blocked. */
export function load(key: string): Record<string, unknown> {
  const record = stored(key);
  return record?.version === VERSION ? record : {};
}

export function save(key: string, record: Record<string, unknown>): void {
  // An old tab must not overwrite what a newer site has written.
  if (Number(stored(key)?.version) > VERSION) return;
  try {
    localStorage.setItem(`plumbline.${key}`, JSON.stringify({ ...record, version: VERSION }));
  } catch {
    // Blocked or full. The page works without it.
  }
}
