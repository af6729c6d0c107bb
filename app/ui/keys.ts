/** Whether a key press is free to be a shortcut: nothing has used it, and it is not meant for a field or a dialog. */
export function isShortcut(event: KeyboardEvent): boolean {
  const isTaken = event
    .composedPath()
    .some((target) => (target as Element).matches?.('input:not([type=checkbox]), select, textarea, dialog'));
  return !(isTaken || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey);
}
