import type { Frame } from '@brushwork/contracts/api/art-supplies';
import type { Work, WorkChanges } from '@brushwork/contracts/api/works';
import { type Aspect, CANVAS_SIZES } from '@brushwork/contracts/painting';
import { closePhoto, type PictureChoice, shrinkPhoto } from '@brushwork/shared/ui/picture-picker';
import { useEffect, useState } from 'react';
import { saveWork } from '../works/queries';
import { type ArtSupplies, uploadPhoto } from './queries';

interface Choices {
  /** Null keeps the photo that the work already has, if it has one. */
  picture: PictureChoice | null;
  aspect: Aspect;
  styleId: number | undefined;
  frameId: number | undefined;
}

export interface CanvasDraft extends Choices {
  /** The frames that fit the chosen shape. */
  frames: Frame[];
  hasPicture: boolean;
  change: (choices: Partial<Choices>) => void;
  save: () => Promise<void>;
}

function ifChanged<Value>(value: Value, saved: Value | null): Value | undefined {
  return value === saved ? undefined : value;
}

async function pictureChanges(picture: PictureChoice | null, work: Work): Promise<WorkChanges> {
  if (picture === null) return {};
  if (picture.kind === 'library')
    return { works_image_id: ifChanged(picture.id, work.works_image_id) };
  const file = await shrinkPhoto(picture.photo, CANVAS_SIZES.square.width, picture.area);
  return { file_id: await uploadPhoto(file) };
}

/** The choices made so far. Saving sends only those that differ, so a new frame repaints nothing. */
export function useCanvasDraft(work: Work, supplies: ArtSupplies | undefined): CanvasDraft {
  const [choices, setChoices] = useState<Choices>({
    picture: work.works_image_id === null ? null : { kind: 'library', id: work.works_image_id },
    aspect: work.aspect,
    styleId: work.style_id ?? undefined,
    frameId: work.frame_id ?? undefined,
  });
  const { picture, aspect } = choices;
  const frames = supplies?.frames.filter(({ category }) => (category ?? aspect) === aspect) ?? [];
  const frameId = (frames.find(({ id }) => id === choices.frameId) ?? frames[0])?.id;
  const styleId = choices.styleId ?? supplies?.styles.find((style) => style.earned_on !== null)?.id;

  const photo = picture?.kind === 'photo' ? picture.photo : undefined;
  useEffect(() => photo && (() => closePhoto(photo)), [photo]);

  async function save(): Promise<void> {
    await saveWork(work.id, {
      ...(await pictureChanges(picture, work)),
      aspect: ifChanged(aspect, work.aspect),
      style_id: work.status === 'empty' ? styleId : ifChanged(styleId, work.style_id),
      frame_id: ifChanged(frameId, work.frame_id),
    });
  }

  return {
    picture,
    aspect,
    styleId,
    frameId,
    frames,
    hasPicture: picture !== null || work.image !== null,
    change: (changed) => setChoices((before) => ({ ...before, ...changed })),
    save,
  };
}
