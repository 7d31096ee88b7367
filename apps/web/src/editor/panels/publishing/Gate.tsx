import { LONGEST_REMARK, type Obstacle, type PublishPreview } from '@interlock/shared';
import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode } from 'react';
import { counted } from '../../../common/drawing/describe.ts';
import { Button } from '../../../ui/Button.tsx';
import { Field } from '../../../ui/Field.tsx';
import { Section } from '../../../ui/Section.tsx';
import { TextInput } from '../../../ui/TextInput.tsx';
import { useSession } from '../../session/hooks.ts';

/** Maps each unproved rule to the publisher's reason for overriding it. */
export type Reasons = ReadonlyMap<string, string>;

const MARKS = {
  ok: <CircleCheck aria-label="Passed" role="img" size={15} className="mt-0.5 shrink-0 text-ok" />,
  warn: <CircleAlert aria-label="Warning" role="img" size={15} className="mt-0.5 shrink-0 text-warn" />,
  danger: <CircleX aria-label="Failed" role="img" size={15} className="mt-0.5 shrink-0 text-danger" />,
};

interface GateProps {
  preview: PublishPreview;
  reasons: Reasons;
  /** This is absent if the user may not override rules. */
  onReasons?: (reasons: Reasons) => void;
}

/** Shows the three checks that a publication must pass, and what blocks each of them. */
export function Gate({ preview: { obstacles, rules, scenarios, coverage }, reasons, onReasons }: GateProps): ReactNode {
  const session = useSession();
  const only = (type: Obstacle['type']): Obstacle[] => obstacles.filter((obstacle) => obstacle.type === type);
  const [errors, red, broken, unknown] = [only('error'), only('scenario'), only('broken'), only('unknown')];
  const clashes = only('quota');
  const sound = rules.length - broken.length - unknown.length;
  const played = `${scenarios.length - red.length} of ${counted(scenarios.length, 'scenario')} pass, taking ${coverage.covered} of ${counted(coverage.total, 'edge')}`;
  const proved = `${sound} of ${counted(rules.length, 'rule')} proved or enforced`;
  return (
    <Section title="Checks">
      <ul aria-label="Checks" className="flex flex-col gap-2">
        <Check
          title={errors.length > 0 ? counted(errors.length, 'error') : 'No errors'}
          failures={errors}
          onShow={() => session.view.showBottomPanel('problems')}
        />
        {errors.length === 0 && (
          <>
            <Check
              title={scenarios.length > 0 ? played : 'There are no scenarios'}
              failures={red}
              warns={scenarios.length === 0}
              onShow={() => session.view.showBottomPanel('scenarios')}
            />
            <Check
              title={rules.length > 0 ? proved : 'There are no rules'}
              failures={broken}
              warns={unknown.length > 0 || rules.length === 0}
              onShow={() => session.view.showSidePanel('rules')}
            >
              {unknown.map((rule) => (
                <Unproved key={rule.name} rule={rule} reasons={reasons} onReasons={onReasons} />
              ))}
            </Check>
            {clashes.length > 0 && (
              <Check
                title={`${counted(clashes.length, 'quota')} at odds with another live graph`}
                failures={clashes}
                onShow={() => session.view.showSidePanel('rules')}
              />
            )}
          </>
        )}
      </ul>
    </Section>
  );
}

/** Shows a rule that the solver could not decide, and asks for a reason to publish anyway. */
function Unproved({
  rule: { name, message },
  reasons,
  onReasons,
}: Omit<GateProps, 'preview'> & { rule: Obstacle }): ReactNode {
  return (
    <div className="flex flex-col gap-1">
      <p className="text-warn text-xs">{message}</p>
      {onReasons && (
        <Field
          label={`Reason to override ${name}`}
          hint="Runs are still held to the rule. Your name and reason go into the audit log."
        >
          <TextInput
            maxLength={LONGEST_REMARK}
            value={reasons.get(name) ?? ''}
            onChange={(reason) => onReasons(new Map(reasons).set(name, reason))}
          />
        </Field>
      )}
    </div>
  );
}

interface CheckProps {
  title: string;
  failures: Obstacle[];
  warns?: boolean;
  /** Opens the panel in which the failures can be fixed. */
  onShow: () => void;
  children?: ReactNode;
}

function Check({ title, failures, warns, onShow, children }: CheckProps): ReactNode {
  const session = useSession();
  function show(): void {
    session.dialog.close();
    onShow();
  }
  return (
    <li className="flex items-start gap-2">
      {MARKS[failures.length > 0 ? 'danger' : warns ? 'warn' : 'ok']}
      <div className="flex min-w-0 flex-1 flex-col gap-1 wrap-anywhere">
        {title}
        {[...failures.entries()].map(([index, { message }]) => (
          <p key={index} className="text-danger text-xs">
            {message}
          </p>
        ))}
        {children}
      </div>
      {failures.length > 0 && (
        <Button size="sm" onClick={show}>
          Show
        </Button>
      )}
    </li>
  );
}
