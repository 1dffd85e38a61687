import type { YarnFile, YarnNode } from '../syntax/tree.ts';
import { complexityOf } from './complexity.ts';
import { describePlace, type Findings, placeOf } from './findings.ts';
import type { CheckedNode, Titled } from './program.ts';

function checkHeaders(file: YarnFile, node: YarnNode, findings: Findings): CheckedNode {
  const [subtitle, tracking] = ['subtitle', 'tracking'].map((key) =>
    node.headers.find((header) => header.key === key),
  );
  const complexity = node.when.reduce((sum, condition) => sum + complexityOf(condition), 0);
  const checked: CheckedNode = { ...node, file, complexity, subtitle: subtitle?.value || undefined };
  if (tracking?.value === 'always' || tracking?.value === 'never') checked.tracking = tracking.value;
  else if (tracking)
    findings.warn(
      placeOf(file, tracking),
      findings.noSuch('way of tracking', tracking.value, () => ['always', 'never']),
    );
  return checked;
}

/** Nodes may share a title only as a group, where each has a `when` header. */
export function gatherTitles(files: YarnFile[], findings: Findings): Map<string, Titled> {
  const titles = new Map<string, Titled>();
  const subtitles = new Set<string>();
  for (const file of files) {
    for (const written of file.nodes) {
      const node = checkHeaders(file, written, findings);
      const { name } = node.title;
      const place = placeOf(file, node.title);
      const isGroup = node.when.length > 0;
      const titled = titles.get(name) ?? { isGroup, nodes: [] };
      const [first] = titled.nodes;
      if (first && !(isGroup && titled.isGroup)) {
        const where = describePlace(placeOf(first.file, first.title));
        findings.refuse(
          place,
          `"${name}" is already a title, at ${where}; nodes may share one only if each has a "when" header`,
        );
      }
      if (node.subtitle) {
        const fullName = `${name}.${node.subtitle}`;
        if (subtitles.has(fullName))
          findings.refuse(place, `another node of "${name}" has the subtitle "${node.subtitle}"`);
        subtitles.add(fullName);
      }
      titled.nodes.push(node);
      titles.set(name, titled);
    }
  }
  return titles;
}

/** What `visited` may ask about: each title, and `Title.subtitle` for a member of a group. */
export function visitableNames(titles: Map<string, Titled>): string[] {
  return [...titles].flatMap(([title, { nodes }]) => [
    title,
    ...nodes.flatMap(({ subtitle }) => (subtitle ? `${title}.${subtitle}` : [])),
  ]);
}
