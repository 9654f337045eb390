// Times each person's wait for a seat, for the report. It lasts through a reload.

import { recall, remember } from "../site/page.js";

const key = `waits.${document.body.dataset.table}`;

/** @type {{game?: string, since: Record<string, number>, waited: Record<string, number>}} by id */
const kept = JSON.parse(recall("localStorage", key) || '{"since": {}, "waited": {}}');

/**
 * @param {DOMStringMap} step
 * @returns {Record<string, number>} the seconds that the latest game's players waited
 */
export function timeWaits({ game, queued = "" }) {
  const now = Date.now();
  if (game !== kept.game) {
    kept.waited = Object.fromEntries(
      Object.entries(kept.since).map(([id, since]) => [id, Math.max(0, Math.round((now - since) / 1000))]),
    );
    kept.game = game;
  }
  kept.since = Object.fromEntries(
    queued
      .split(" ")
      .filter(Boolean)
      .map((id) => [id, kept.since[id] ?? now]),
  );
  remember("localStorage", key, JSON.stringify(kept));
  return kept.waited;
}
