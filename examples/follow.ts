// Follows a public club from a web page, and loses no event when the server or its proxy is away.
// docs/apps.md explains the events.

/** `handle` gets each event's name and data. On "ready", read what you show. */
export function follow(clubUrl: string, handle: (name: string, data: unknown) => void, after = "") {
  const url = () => `${clubUrl}/events${after && `?after=${encodeURIComponent(after)}`}`;
  const source = new EventSource(url());
  for (const name of ["ready", "match", "change"]) {
    source.addEventListener(name, (event) => {
      after = event.lastEventId || after;
      handle(name, JSON.parse(event.data));
    });
  }
  source.onerror = () => {
    source.close();
    setTimeout(async () => {
      // EventSource hides the status. A 410 means that the stream must start afresh.
      const answer = await fetch(url(), { method: "HEAD" }).catch(() => null);
      follow(clubUrl, handle, answer?.status === 410 ? "" : after);
    }, 3000);
  };
}
