"""The two networks' classes, and the target codes that supervise them."""

import numpy as np

from gyri.io.model_files import load_task

REGIONS = load_task("anatomy").labels
REGION_IDS = REGIONS.class_values
"""The atlas id of each region class. Class 0 is whatever lies in no region."""
REGION_COUNT, UNKNOWN_REGION, SULCAL_CSF_ID = len(REGION_IDS), 255, 46
# Ids that the atlas lacks are parts of the brain, such as vessels, unless they are CSF.
REGION_INDEX = np.full(256, UNKNOWN_REGION, np.uint8)
REGION_INDEX[[1, SULCAL_CSF_ID]] = 0
REGION_INDEX[REGION_IDS] = np.arange(REGION_COUNT)
MIRRORED_REGION = np.arange(256)
MIRRORED_REGION[:REGION_COUNT] = REGIONS.get_mirror_order()

# A brain's target is CODE_STEP * its tissue code + its region class.
CODE_STEP = 256
CSF, GM, WM, MASS, WMH = range(5)
WM_OR_WMH, NOT_MASS, HEALTHY, COARSE_CORTEX, COARSE_WM = range(5, 10)
# For each code: the correct classes, and the classes that take no part in the softmax.
TISSUE_TARGETS: list[tuple[list[int], list[int]]] = [
    *(([index], []) for index in range(5)),
    ([WM, WMH], []),
    ([CSF, GM, WM, WMH], []),
    ([CSF, GM, WM], []),
    # IXI's 2 mm labels put the cortex's inner border elsewhere than the experts do.
    ([GM], [WM, WMH]),
    ([WM], [GM]),
]

BACKGROUND, CORE, OEDEMA, ENHANCING, CAVITY, ANY_TUMOR, ANY_CORE = range(7)
TUMOR_TARGETS: list[tuple[list[int], list[int]]] = [
    *(([index], []) for index in range(5)),
    ([CORE, OEDEMA, ENHANCING], []),
    ([CORE, ENHANCING], []),
]
