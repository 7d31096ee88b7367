import { announce } from '../../common/announce.ts';
import type { Session } from '../session/session.ts';

export function enterSpecialist(session: Session, id: string): void {
  session.view.openSpecialist(id);
  announce(`Showing the tools of ${session.canvas.state.scene?.cards.get(id)?.title ?? 'the specialist'}`);
}

export function leaveSpecialist(session: Session): void {
  const { specialist } = session.view.state;
  if (specialist === undefined) return;
  session.view.closeSpecialist();
  session.view.revealNode(specialist);
  session.viewport.focusCanvas(specialist);
}
