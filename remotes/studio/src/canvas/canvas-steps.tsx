import type { Work } from '@brushwork/contracts/api/works';
import { ASPECTS, type Aspect } from '@brushwork/contracts/painting';
import { usePromotion } from '@brushwork/shared/platform';
import { ChoiceGroup, Frame, Picture } from '@brushwork/shared/ui';
import { PicturePicker } from '@brushwork/shared/ui/picture-picker';
import { Lock, Palette } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { canvasRatio } from '../works/work-facts';
import styles from './canvas.module.css';
import type { ArtSupplies } from './queries';
import type { CanvasDraft } from './use-canvas-draft';

const SHAPE_NAMES: Record<Aspect, string> = { square: 'Square', wide: 'Wide', tall: 'Tall' };

interface StepProps {
  work: Work;
  draft: CanvasDraft;
  supplies: ArtSupplies;
}

export function PictureStep({ work, draft, supplies }: StepProps): ReactElement {
  const { flags } = usePromotion();
  return (
    <>
      {flags.all_crop_sizes && (
        <ChoiceGroup
          label="Shape"
          className={styles.shapes}
          value={draft.aspect}
          options={ASPECTS.map((value) => ({ value, label: SHAPE_NAMES[value] }))}
          onChange={(aspect) => draft.change({ aspect })}
        />
      )}
      <OwnPhoto work={work} draft={draft} />
      <PicturePicker
        pictures={supplies.pictures}
        ratio={canvasRatio(draft.aspect)}
        value={draft.picture}
        onChange={(picture) => draft.change({ picture })}
      />
    </>
  );
}

/** The photo that a work is painted from stays a choice until another picture is saved. */
function OwnPhoto({ work, draft }: Omit<StepProps, 'supplies'>): ReactNode {
  const photo = work.works_image_id === null ? work.image : null;
  if (!photo || draft.picture?.kind === 'photo') return null;
  return (
    <ChoiceGroup
      label="Your photo"
      layout="tiles"
      className={styles.photoTiles}
      value={draft.picture === null ? work.id : undefined}
      onChange={() => draft.change({ picture: null })}
      options={[
        { value: work.id, label: 'Keep this photo', preview: <Picture src={photo.url} alt="" /> },
      ]}
    />
  );
}

export function StyleStep({ draft, supplies }: StepProps): ReactElement {
  return (
    <ChoiceGroup
      label="How should it be painted?"
      hint="A new style unlocks each week. You can change yours until the painting is finished."
      layout="tiles"
      className={styles.styleTiles}
      value={draft.styleId}
      onChange={(styleId) => draft.change({ styleId })}
      options={supplies.styles.map((style) => {
        const isLocked = style.earned_on === null;
        return {
          value: style.id,
          label: style.name,
          hint: isLocked ? `Unlocks in week ${style.week}` : style.description,
          disabled: isLocked,
          preview: (
            <>
              {style.sample ? <Picture src={style.sample.url} alt="" /> : !isLocked && <Palette />}
              {isLocked && <Lock className={styles.lock} />}
            </>
          ),
        };
      })}
    />
  );
}

export function FrameStep(props: StepProps): ReactElement {
  const { draft } = props;
  return (
    <ChoiceGroup
      label="Which frame suits it?"
      layout="tiles"
      className={styles.frameTiles}
      value={draft.frameId}
      onChange={(frameId) => draft.change({ frameId })}
      options={draft.frames.map((frame) => ({
        value: frame.id,
        label: frame.name,
        preview: (
          <Frame
            src={frame.image.url}
            ratio={canvasRatio(draft.aspect)}
            className={styles[draft.aspect]}
          >
            <ChosenPicture {...props} />
          </Frame>
        ),
      }))}
    />
  );
}

function ChosenPicture({ work, draft: { picture }, supplies }: StepProps): ReactNode {
  if (picture?.kind !== 'photo') {
    const image = supplies.pictures.find(({ id }) => id === picture?.id)?.thumbnail ?? work.image;
    return image && <Picture src={image.url} alt="" />;
  }
  // The whole photo, enlarged and moved so that only its cropped part shows.
  const { area, photo } = picture;
  const crop = area && {
    width: `${10_000 / area.width}%`,
    height: `${10_000 / area.height}%`,
    maxWidth: 'none',
    translate: `${-area.x}% ${-area.y}%`,
  };
  return <Picture src={photo.image.src} alt="" style={crop} />;
}
