import { Check, Paperclip, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ReplyPage as Page } from '@muster/contracts';
import { UploadProgress } from '../apply/upload-progress';
import { Alert } from '../shared/alert';
import { Formatted } from '../shared/formatted';
import { Layout } from '../shared/layout';
import { useIsHydrated, useLocale, usePage } from '../shared/page-context';
import { MOST, type Reply, useReply } from './use-reply';

interface LetterProps {
  from: string;
  at: string;
  text: string;
  fileNames?: string[];
}

function Letter({ from, at, text, fileNames = [] }: LetterProps): ReactElement {
  const format = new Intl.DateTimeFormat(useLocale(), {
    dateStyle: 'medium',
    timeStyle: 'short',
    // The candidate's own, as soon as the browser can say.
    timeZone: useIsHydrated() ? undefined : 'UTC',
  });
  return (
    <article className="letter">
      <header>
        <bdi>{from}</bdi>
        <small>
          <Formatted>{format.format(new Date(at))}</Formatted>
        </small>
      </header>
      {text && <p>{text}</p>}
      {fileNames.map((name, index) => (
        <small key={index} className="enclosed">
          <Paperclip aria-hidden />
          <bdi>{name}</bdi>
        </small>
      ))}
    </article>
  );
}

function Files({ reply }: { reply: Reply }): ReactElement {
  const { t } = usePage();
  const isIdle = useIsHydrated() && !reply.isPending;
  const files = [
    ...reply.stored.map((file) => ({ file, name: file.fileName, isWaiting: false })),
    ...reply.waiting.map((file) => ({ file, name: file.name, isWaiting: true })),
  ];
  return (
    <div className="field">
      <div className="file-box">
        <input
          type="file"
          multiple
          title=""
          aria-label={t('reply.attach')}
          aria-describedby="file-limits"
          disabled={!isIdle}
          onChange={({ target }) => {
            reply.attach([...(target.files ?? [])]);
            // Or choosing the same file again would go unnoticed.
            target.value = '';
          }}
        />
        <span className="badge">
          <Paperclip aria-hidden />
        </span>
        <p>
          <strong>{t('reply.attach')}</strong>
          <span id="file-limits">{t('reply.limits', MOST)}</span>
        </p>
      </div>
      {files.map(({ file, name, isWaiting }, index) => (
        <div key={index} className="enclosed">
          <bdi>{name}</bdi>
          {isWaiting && <small>{t('reply.waiting')}</small>}
          <button
            type="button"
            className="button"
            aria-label={t('reply.remove', { name })}
            disabled={!isIdle}
            onClick={() => reply.remove(file)}
          >
            <X aria-hidden />
          </button>
        </div>
      ))}
      {reply.progress !== undefined && <UploadProgress share={reply.progress} />}
    </div>
  );
}

export function ReplyPage({ token, firstPage }: { token: string; firstPage: Page }): ReactElement {
  const { t } = usePage();
  const isHydrated = useIsHydrated();
  const reply = useReply(token, firstPage);
  const { page } = reply;
  return (
    <Layout brand={page} narrow>
      <div className="application">
        <div className="card letters">
          <h1 dir="auto">{page.subject}</h1>
          <Letter from={page.companyName} at={page.sentAt} text={page.text} />
          {page.replies.map(({ createdAt, ...letter }) => (
            <Letter key={createdAt} from={t('reply.you')} at={createdAt} {...letter} />
          ))}
        </div>
        <div role="status" className="sent">
          {reply.isSent && (
            <p className="note">
              <Check aria-hidden />
              {t('reply.sent', { company: page.companyName })}
            </p>
          )}
        </div>
        <noscript>
          <p className="note">{t('reply.needsScript')}</p>
        </noscript>
        <form
          className="card step-form"
          onSubmit={(event) => {
            event.preventDefault();
            void reply.send();
          }}
        >
          <div className="field">
            <label className="field-label" htmlFor="reply">
              {t('reply.label')}
            </label>
            {/* Until the script has come, so that a saved draft cannot replace what is being typed. */}
            <textarea
              id="reply"
              rows={6}
              dir="auto"
              readOnly={!isHydrated}
              value={reply.text}
              onChange={({ target }) => reply.type(target.value)}
            />
          </div>
          <Files reply={reply} />
          {reply.failure && <Alert>{reply.failure}</Alert>}
          <button className="button primary" disabled={!isHydrated} aria-disabled={reply.isPending}>
            {t(reply.isPending ? 'reply.sending' : 'reply.send')}
          </button>
        </form>
      </div>
    </Layout>
  );
}
