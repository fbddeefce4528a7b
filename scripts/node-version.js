/**
 * The range in the `engines` field of package.json.
 * @param {string} version
 * @returns {boolean}
 */
export function isSupportedNode(version) {
  const [major = 0, minor = 0] = version.split('.').map(Number);
  return (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;
}

/** @returns {void} */
export function requireSupportedNode() {
  if (isSupportedNode(process.versions.node)) return;
  console.error(
    `Brushwork needs Node 20.19 or later 20.x, or 22.12 or later. This is ${process.version}.`,
  );
  process.exit(1);
}
