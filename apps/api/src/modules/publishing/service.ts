import { compile, fingerprint, type Plan } from '@interlock/engine';
import { type Prover, SolverFault } from '@interlock/prover';
import type {
  Actor,
  DiffReport,
  GraphDocument,
  NewerRevision,
  Page,
  PublishPreview,
  PublishRequest,
  Review,
  SignOffRequest,
  Version,
  VersionSummary,
} from '@interlock/shared';
import type { PageQuery } from '../../platform/db/page.ts';
import { DomainError } from '../../platform/errors.ts';
import { reviewHashOf } from '../graphs/review-hash.ts';
import type { GraphService } from '../graphs/service.ts';
import { examine, obstaclesIn, passGate, refusal } from './gate.ts';
import type { ReviewStore } from './review-store.ts';
import { safeguardChanges } from './safeguards.ts';
import type { VersionStore } from './store.ts';

const liveVersionChanged = (): DomainError =>
  new DomainError(
    'conflict',
    'The live version has changed meanwhile. Look at what this would change now, and try again.',
  );

const noDiff = (caveat: string): DiffReport => ({ same: false, changes: [], examples: [], caveat });

/** Decides what may go live. It trusts no verdict from a client, and proves every revision again when publishing it. */
export class PublishingService {
  readonly #graphs: GraphService;
  readonly #prover: Prover;
  readonly #versions: VersionStore;
  readonly #reviews: ReviewStore;

  constructor(graphs: GraphService, prover: Prover, versions: VersionStore, reviews: ReviewStore) {
    this.#graphs = graphs;
    this.#prover = prover;
    this.#versions = versions;
    this.#reviews = reviews;
  }

  async preview(graphId: string, revision: number, signal: AbortSignal): Promise<PublishPreview> {
    const { live, document, old } = await this.#withLiveVersion(graphId, revision);
    const { plan, evidence } = await examine(this.#prover, document, signal);
    return {
      revision,
      fingerprint: plan ? fingerprint(plan) : null,
      obstacles: [...obstaclesIn(evidence, plan), ...(plan ? await this.#versions.quotaClashes(graphId, plan) : [])],
      ...evidence,
      live,
      safeguards: plan && old?.plan ? safeguardChanges(old.plan, plan) : [],
      diff: plan && old && (await this.#diff(old, document, signal)),
      newer: await this.#newerThan(graphId, revision, { document, plan }, signal),
    };
  }

  async publish(graphId: string, request: PublishRequest, who: Actor, signal: AbortSignal): Promise<Version> {
    const { revision, latest, replaces, note } = request;
    const { live, document, old } = await this.#withLiveVersion(graphId, revision);
    // The store checks this again when it saves the version. Checking early avoids a needless proof.
    await this.#versions.requireLatestRevision(graphId, latest);
    if (live?.revision === revision) {
      throw new DomainError('conflict', `Revision ${revision} is already live, as version ${live.version}.`);
    }
    if (replaces !== undefined && replaces !== (live?.version ?? null)) throw liveVersionChanged();
    const { plan, evidence } = await examine(this.#prover, document, signal);
    if (!plan) throw refusal(obstaclesIn(evidence));
    const overrides = passGate(evidence, plan, request.overrides);

    const safeguards = old?.plan ? safeguardChanges(old.plan, plan) : [];
    const dossier = { ...evidence, overrides, replaced: live?.version, safeguards };
    const version = await this.#versions.publish({
      graphId,
      revision,
      latest,
      who,
      note,
      dossier,
      plan,
      ...identifiersOf(plan),
    });
    if (version === undefined) throw liveVersionChanged();
    return this.version(graphId, version);
  }

  /** Makes another published version live. That version has passed the gate already, so it is not examined again. */
  async reinstate(graphId: string, version: number, reason: string, who: Actor): Promise<Version> {
    const { live } = await this.#graphs.head(graphId);
    const wanted = await this.version(graphId, version);
    if (wanted.live) return wanted;
    const { plan } = compile(wanted.document);
    if (!live || !(await this.#versions.reinstate(wanted, live.version, who, reason, plan))) throw liveVersionChanged();
    return { ...wanted, live: true };
  }

  async list(graphId: string, query: PageQuery): Promise<Page<VersionSummary>> {
    const page = await this.#versions.list(graphId, query);
    if (page.items.length === 0 && query.cursor === undefined) await this.#graphs.head(graphId);
    return page;
  }

  async version(graphId: string, version: number): Promise<Version> {
    const found = await this.#versions.find(graphId, version);
    if (!found)
      throw new DomainError('not-found', `There is no version ${version} of a graph ${JSON.stringify(graphId)}.`);
    const { summary, dossier } = found;
    const { document } = await this.#graphs.getRevision(graphId, summary.revision);
    const { authors, signOffs } = await this.review(graphId, summary.revision);
    return { ...summary, ...dossier, authors, signOffs, document };
  }

  async review(graphId: string, revision: number): Promise<Review> {
    const { plan } = compile((await this.#graphs.getRevision(graphId, revision)).document);
    return this.#reviews.of({ graphId, revision, reviewHash: plan && reviewHashOf(plan) });
  }

  async signOff(graphId: string, revision: number, request: SignOffRequest, who: Actor): Promise<Review> {
    if (who.kind === 'service')
      throw new DomainError('forbidden', 'A sign-off is a person’s, so an API key cannot give one.');
    await this.#graphs.head(graphId);
    const { plan, diagnostics } = compile((await this.#graphs.getRevision(graphId, revision)).document);
    if (!plan)
      throw new DomainError('invalid', 'This revision has errors, so it has no fingerprint to sign.', { diagnostics });
    const signOff = { graphId, revision, who, ...request, ...identifiersOf(plan) };
    await this.#reviews.signOff(signOff);
    return this.#reviews.of(signOff);
  }

  /** Returns a revision's document, and the live version to compare it with. */
  async #withLiveVersion(
    graphId: string,
    revision: number,
  ): Promise<Pick<PublishPreview, 'live'> & CompiledDocument & { old?: CompiledDocument }> {
    const { live } = await this.#graphs.head(graphId);
    const { document } = await this.#graphs.getRevision(graphId, revision);
    const old = live && (await this.#graphs.getRevision(graphId, live.revision)).document;
    return { live, document, old: old && { document: old, plan: compile(old).plan } };
  }

  /** Compares the latest revision with this one. Returns undefined if this one is the latest. */
  async #newerThan(
    graphId: string,
    revision: number,
    old: CompiledDocument,
    signal: AbortSignal,
  ): Promise<NewerRevision | undefined> {
    const [latest] = (await this.#graphs.listRevisions(graphId, { limit: 1 })).items;
    if (!latest || latest.revision === revision) return undefined;
    const { document } = await this.#graphs.getRevision(graphId, latest.revision);
    const { plan } = compile(document);
    const saved = { revision: latest.revision, updatedAt: latest.updatedAt, savedBy: latest.savedBy };
    if (!plan || !old.plan) {
      const caveat = `Revision ${plan ? revision : latest.revision} has errors, so the two were not compared.`;
      return { ...saved, safeguards: [], diff: noDiff(caveat) };
    }
    return { ...saved, safeguards: safeguardChanges(old.plan, plan), diff: await this.#diff(old, document, signal) };
  }

  /** Compares two documents. A failed comparison is reported as a caveat, so that it does not block publishing. */
  async #diff(old: CompiledDocument, document: GraphDocument, signal: AbortSignal): Promise<DiffReport> {
    if (!old.plan) return noDiff('The live version has errors now, so nothing was compared with it.');
    return this.#prover.diff(old.document, document, { signal }).catch((error) => {
      if (error instanceof SolverFault) return noDiff(`The two could not be compared. ${error.message}`);
      throw error;
    });
  }
}

interface CompiledDocument {
  document: GraphDocument;
  plan?: Plan;
}

function identifiersOf(plan: Plan): { name: string; fingerprint: string; reviewHash: string } {
  return { name: plan.graph.name, fingerprint: fingerprint(plan), reviewHash: reviewHashOf(plan) };
}
