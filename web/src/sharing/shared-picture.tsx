import { useEffect, useState, type ReactElement } from 'react';
import { ShareSheetButton } from './share-sheet-button';

function useAddressOf(file: File): string | undefined {
  const [address, setAddress] = useState<string>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  return address;
}

export function SharedPicture({ file, name }: { file: File; name: string }): ReactElement {
  const address = useAddressOf(file);
  const [outcome, setOutcome] = useState('');
  const canCopy = 'clipboard' in navigator && 'ClipboardItem' in window;

  function copy(): void {
    navigator.clipboard.write([new ClipboardItem({ [file.type]: file })]).then(
      () => setOutcome('The picture is copied. Paste it in the chat.'),
      () => setOutcome('The picture could not be copied. Download it instead.'),
    );
  }
  return (
    <>
      <div className="actions">
        <ShareSheetButton
          label="Send the picture"
          data={{ files: [file] }}
          onFailure={() => setOutcome('The picture could not be sent. Download it instead.')}
        />
        {canCopy && (
          <button type="button" aria-label="Copy the picture" onClick={copy}>
            Copy
          </button>
        )}
        <a className="button" aria-label="Download the picture" href={address} download={file.name}>
          Download
        </a>
      </div>
      <p role="status">{outcome}</p>
      <img src={address} alt={`The result of ${name}, as the text gives it`} />
      <p className="muted">
        <span className="by-touch">Press and hold the picture to send it or save it.</span>
        <span className="by-mouse">Or right-click the picture to copy it.</span>
      </p>
    </>
  );
}
