# The values of x-pagination.
#
#   window    The most that offset + limit may be.
#   totalCap  A total of exactly this may mean that the service stopped counting.
#   countWith The operation that counts the list past that.
#   identity  The fields that make a record distinct. Without them, the whole record counts. Checkpoints hold hashes
#             of these, so a list's identity must not change.
#   group     The fields that the rows of one image share, and the parameters that give it a row for each finding.
#             Then limit, offset and total may count either the rows or these groups.
#   seek      To pass the window, sort by this field and put a lower bound on it.
#   split     To pass the window, cut the query into spans of this time.
x-shared:
  - &totalCap { value: 10000, x-evidence: assumed }

UserPaging: &users { style: offset, pageSize: 500, totalCap: *totalCap, x-evidence: documented }

GrantPaging:
  <<: *users
  identity: [uuid, cid, role_id, grant_type, parent_cid, cid_group_id, user_group_id]

ChildPaging: { <<: *users, x-evidence: sdk }

RankingPaging: &window
  style: offset
  pageSize: 100
  window: 10000
  totalCap: *totalCap
  identity: [package, version, packages_type]
  x-evidence: sdk

PackagePaging:
  <<: *window
  identity: [cid, type, package_name_version, license, cveid]
  seek: { field: package_name_version, x-evidence: assumed }

ImagePaging:
  countWith: AggregateImageCount
  <<: &images
    <<: *window
    identity:
      [cid, registry, repository, tag, image_id, image_digest, first_seen, cve_id, package_name_version, detection_name]
    seek: { field: first_seen, x-evidence: assumed }

ImageExportPaging:
  <<: *images
  group:
    fields: [cid, registry, repository, tag, image_id, image_digest]
    expandedBy: [expand_vulnerabilities, expand_detections]
    x-evidence: assumed

ImageDetailPaging:
  <<: *window
  countWith: AggregateImageCount
  identity: [cid, registry, repository, tag, image_id, digest]
  split: { field: first_seen, x-evidence: assumed }

AlertPaging:
  <<: *window
  countWith: ReadContainerAlertsCountBySeverity
  identity: []
  split: { field: last_seen, x-evidence: assumed }

CursorPaging: { style: cursor, pageSize: 10000, x-evidence: documented }
