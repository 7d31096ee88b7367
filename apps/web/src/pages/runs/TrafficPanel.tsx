import type { GraphDocument, Traffic } from '@interlock/shared';
import { useQuery } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import type { Query } from '../../api/client.ts';
import { getRevision } from '../../api/graphs.ts';
import { getTraffic } from '../../api/lists.ts';
import { counted } from '../../common/drawing/describe.ts';
import { Notice } from '../../ui/Notice.tsx';
import { Select } from '../../ui/Select.tsx';
import { TimeSpent } from './TimeSpent.tsx';
import { TrafficCanvas } from './TrafficCanvas.tsx';
import { layersOf, trafficIn } from './traffic.ts';

const SAMPLES = ['50', '200', '1000'].map((value) => ({ value, label: `Up to ${value} runs` }));

/** Sums the runs that match the filters, and draws the result on the latest revision that any of them ran. */
export function TrafficPanel({ query }: { query: Query }): ReactNode {
  const [limit, setLimit] = useState('200');
  const { data, error } = useQuery({
    queryKey: ['runs', 'traffic', query, limit],
    queryFn: async ({ signal }) => {
      const traffic = await getTraffic({ ...query, limit }, signal);
      const [revision] = traffic.revisions;
      return { traffic, saved: revision === undefined ? undefined : await getRevision(query.graphId ?? '', revision) };
    },
  });
  if (error) return <Notice tone="danger">{error.message}</Notice>;
  if (!data?.saved) {
    return (
      <p role="status" className="grid h-172 place-items-center rounded-xl border bg-panel text-muted">
        {data ? 'No run matches.' : 'Counting…'}
      </p>
    );
  }
  return (
    <TrafficView traffic={data.traffic} document={data.saved.document}>
      <Select aria-label="How many runs to count" value={limit} options={SAMPLES} onChange={setLimit} />
    </TrafficView>
  );
}

interface TrafficViewProps {
  traffic: Traffic;
  document: GraphDocument;
  children: ReactNode;
}

function TrafficView({ traffic, document, children }: TrafficViewProps): ReactNode {
  const [prefix, setPrefix] = useState('');
  const layers = layersOf(document, traffic);
  const layer = layers.find((one) => one.prefix === prefix) ?? { prefix: '', graph: document };
  const graphTraffic = trafficIn(traffic, layer);
  const options = layers.map(({ prefix: value }) => ({
    value,
    label: value ? `Inside ${value.slice(0, -1)}` : 'The whole graph',
  }));
  return (
    <section aria-label="Traffic" className="overflow-hidden rounded-xl border bg-panel">
      <div className="flex flex-wrap items-center gap-2 border-b px-3 py-2">
        <h2 className="font-semibold">
          Over {traffic.more ? `the newest ${traffic.runs} runs` : counted(traffic.runs, 'run')}
        </h2>
        <p className="flex-1 text-muted text-xs">
          Drawn on revision {traffic.revisions[0]}.
          {graphTraffic.elsewhere > 0 &&
            ` Runs of earlier revisions took edges that it lacks ${counted(graphTraffic.elsewhere, 'time')}.`}
        </p>
        {layers.length > 1 && (
          <Select aria-label="Graph to paint" value={layer.prefix} options={options} onChange={setPrefix} />
        )}
        {children}
      </div>
      <div className="grid lg:grid-cols-[minmax(0,1fr)_20rem]">
        <TrafficCanvas key={layer.prefix} graph={layer.graph} root={document} graphTraffic={graphTraffic} />
        <TimeSpent graph={layer.graph} times={[...graphTraffic.nodes.values()]} />
      </div>
    </section>
  );
}
