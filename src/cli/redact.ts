/** Hides the given secrets and the interaction tokens in webhook paths, and removes terminal controls. */
export function redact(line: string, secrets: readonly string[] = []): string {
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, '[secret]'), line)
    .replace(/(\/(?:webhooks|interactions)\/\d+\/)[\w.-]+/g, '$1[secret]')
    .replace(/[^\P{Cc}\n]/gu, ' ');
}
