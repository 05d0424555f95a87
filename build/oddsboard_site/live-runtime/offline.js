/**
 * A Panel server has no offline mode.
 * @param {{onState: (state: "unavailable") => void}} options
 */
export function offline({ onState }) {
  queueMicrotask(() => onState("unavailable"));
  return { update: async () => false };
}
