Package:
  type: object
  x-columns: [package_name_version, type, vulnerability_count, all_images, running_images]
  description: One version of a package in one customer's images, with its vulnerabilities.
  required: [package_name_version]
  properties:
    <<: &package
      package_name_version: { $ref: "../components/fields.yaml#/PackageNameVersion" }
      cid: { $ref: "../components/fields.yaml#/Cid" }
      type: { $ref: "../components/fields.yaml#/PackageType" }
      license: { $ref: "../components/fields.yaml#/PackageLicense" }
      ai_related: { $ref: "../components/fields.yaml#/PackageAiRelated" }
      all_images: { $ref: "../components/fields.yaml#/PackageImages" }
      running_images: { $ref: "../components/fields.yaml#/PackageRunningImages" }
    vulnerability_count: { $ref: "../components/fields.yaml#/VulnerabilityCount" }
    vulnerabilities:
      type: array
      nullable: true
      description: The vulnerabilities of this version.
      items: { $ref: "#/PackageVulnerability" }

PackageV2:
  type: object
  x-columns: [package_name_version, cveid, severity, fix_resolution]
  description: One version of a package with one of its vulnerabilities, as a flat row.
  required: [package_name_version]
  properties:
    <<: *package
    cveid: { $ref: "../components/fields.yaml#/CveId" }
    severity: { $ref: "../components/fields.yaml#/Severity" }
    vulnerability_description: { $ref: "../components/fields.yaml#/CveDescription" }
    fix_resolution: { $ref: "../components/fields.yaml#/FixResolution" }

PackageVulnerability:
  type: object
  description: A vulnerability of a package.
  required: [cveid]
  properties:
    cveid: { $ref: "../components/fields.yaml#/CveId" }
    severity: { $ref: "../components/fields.yaml#/Severity" }
    description: { $ref: "../components/fields.yaml#/CveDescription" }
    fix_resolution: { $ref: "../components/fields.yaml#/FixResolution" }

PackageRanking:
  type: object
  description: A package's place in a ranking by vulnerabilities.
  required: [package]
  properties:
    package:
      type: string
      description: The package's name.
      example: libaurora
    version:
      type: string
      description: The package's version.
      example: 2.0.3
    packages_type: { $ref: "../components/fields.yaml#/PackageType" }
    vulnerabilities: { $ref: "../components/fields.yaml#/VulnerabilityCount" }
    images: { $ref: "../components/fields.yaml#/PackageImages" }
    running_images: { $ref: "../components/fields.yaml#/PackageRunningImages" }
